//! Seven impartial games, solved exactly.
//!
//! ```
//! use nimbers_core::Outcome;
//! use nimbers_core::games::{Floor, Position};
//!
//! let position = Position::new(Floor::Nim, vec![3, 5, 7])?;
//! assert_eq!(position.outcome(), Outcome::N);
//! assert_eq!(position.winning_moves()[0].numbers(), [2, 5, 7]);
//! # Ok::<(), nimbers_core::games::Impossible>(())
//! ```

mod clock;
mod fibonacci;
mod misere;
mod nim;
mod position;
mod staircase;
mod subtraction;
mod wythoff;

#[doc(hidden)]
pub mod play;

#[doc(hidden)]
pub use self::{
    clock::time_shown, fibonacci::fibonacci_numbers, fibonacci::zeckendorf, wythoff::is_island,
    wythoff::losing_pair,
};
pub use position::{Impossible, Position};

use crate::Outcome;

crate::names::named! {
    /// One of the games, in the order of the tower. The last move wins, except in misère.
    Floor {
        /// `STONES MAX`: take 1 to `MAX` stones.
        Subtraction = "subtraction",
        /// `MINUTES`: move a clock on by 15, 30, 45 or 60 minutes, never past the target.
        Clock = "clock",
        /// `HEAP…`: take any number from one heap.
        Nim = "nim",
        /// `HEAP…`: as nim, but whoever takes the last stone loses.
        Misere = "misere",
        /// `STEP1 STEP2…`: move any number of marbles one step down; from step 1 they leave.
        Staircase = "staircase",
        /// `A B`: take any number from one pile, or the same number from both.
        Wythoff = "wythoff",
        /// `STONES [CAP]`: take up to twice what was just taken; the opener may take all but one.
        Fibonacci = "fibonacci",
    }
}

impl Floor {
    fn game(self) -> &'static dyn Game {
        match self {
            Self::Subtraction => &subtraction::Subtraction,
            Self::Clock => &clock::Clock,
            Self::Nim => &nim::Nim,
            Self::Misere => &misere::Misere,
            Self::Staircase => &staircase::Staircase,
            Self::Wythoff => &wythoff::Wythoff,
            Self::Fibonacci => &fibonacci::Fibonacci,
        }
    }
}

/// A position, as `nimbers solve` takes it.
type Numbers = Vec<u64>;
/// The positions that moves leave. Lazy, since a heap may hold 10¹⁸ stones.
type Moves<'a> = Box<dyn Iterator<Item = Numbers> + 'a>;

/// A game's rules and strategy. Every method but `check` may count on `check` having passed.
trait Game {
    /// Says what a position must be, if these numbers are not one.
    fn check(&self, _numbers: &[u64]) -> Result<(), &'static str> {
        Ok(())
    }

    fn moves<'a>(&self, numbers: &'a [u64]) -> Moves<'a>;

    /// By formula, not by search.
    fn outcome(&self, numbers: &[u64]) -> Outcome;

    /// Every move to a P position, by formula too.
    fn winning_moves(&self, numbers: &[u64]) -> Vec<Numbers>;

    /// A position that the first player can win.
    fn opening(&self) -> &'static [u64];

    /// Says what a board can hold, if it is less than this.
    fn check_drawable(&self, numbers: &[u64]) -> Result<(), &'static str>;

    /// The numbers that count stones, marbles or minutes, and not a limit on moves.
    fn piles<'a>(&self, numbers: &'a [u64]) -> &'a [u64] {
        numbers
    }

    /// How the strategy sees a lone pile.
    fn clumps(&self, _numbers: &[u64]) -> Numbers {
        Vec::new()
    }

    /// A move in words: `take 2 from heap 1`.
    fn describe(&self, change: Change) -> String {
        format!("take {}", change.amount)
    }

    /// The arithmetic behind the outcome, as a sentence.
    fn reason(&self, numbers: &[u64]) -> String;
}

/// What a move took away.
#[derive(Clone, Copy)]
struct Change {
    /// Counted from 1. `None` if it took from two piles.
    pile: Option<usize>,
    amount: u64,
}

fn require(condition: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// `numbers` with one of them replaced.
fn with(numbers: &[u64], index: usize, value: u64) -> Numbers {
    let mut changed = numbers.to_vec();
    changed[index] = value;
    changed
}
