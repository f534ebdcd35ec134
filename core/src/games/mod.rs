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
pub mod exercise;
#[doc(hidden)]
pub mod lessons;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod sum;
#[doc(hidden)]
pub mod take;

#[doc(hidden)]
pub use self::{
    clock::time_shown, fibonacci::fibonacci_numbers, fibonacci::zeckendorf, sum::Sum,
    wythoff::is_island, wythoff::losing_pair,
};
pub use position::{Impossible, Position};

use crate::Outcome;
use crate::format::joined;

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

/// The name of the tower's page above the floors.
#[doc(hidden)]
pub const ROOF: &str = "roof";

/// The address of a floor's page, or the roof's. `home` is the site's root, with its closing slash.
#[doc(hidden)]
pub fn tower_address(home: &str, page: &str) -> String {
    format!("{home}tower/{page}/")
}

impl Floor {
    /// The address that opens this floor at a position: `…/tower/nim/#position=3+5+7`.
    #[doc(hidden)]
    pub fn position_address(self, home: &str, numbers: &[u64]) -> String {
        format!(
            "{}#position={}",
            tower_address(home, self.name()),
            joined(numbers, "+")
        )
    }

    fn game(self) -> &'static dyn Strategy {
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

/// The most stones that a board with a single pile can show.
const MAX_DRAWN_PILE: u64 = 100;

/// A position, as `nimbers solve` takes it.
type Numbers = Vec<u64>;
/// The positions that moves leave. Lazy, since a heap may hold 10¹⁸ stones.
type Moves<'a> = Box<dyn Iterator<Item = Numbers> + 'a>;

/// A game's rules. Every other method, here and in the traits built on this one, may assume that `check` passed.
trait Game {
    /// Fails, with the reason, if the numbers are not a position of this game.
    fn check(&self, _numbers: &[u64]) -> Result<(), String> {
        Ok(())
    }

    fn moves<'a>(&self, numbers: &'a [u64]) -> Moves<'a>;

    /// A position that the first player can win.
    fn opening(&self) -> &'static [u64];

    /// Fails if the position is too large to draw. The error says what the board holds.
    fn check_drawable(&self, numbers: &[u64]) -> Result<(), String>;

    /// The numbers that count stones, marbles or minutes, and not a limit on moves.
    fn piles<'a>(&self, numbers: &'a [u64]) -> &'a [u64] {
        numbers
    }

    /// A move in words: `take 2 from heap 1`.
    fn describe(&self, change: Change) -> String {
        format!("take {}", change.amount)
    }
}

/// How a floor's game is won, and how its chapter explains that.
trait Strategy: Game {
    /// Who wins. Found by formula, since a position may be far too large to search.
    fn outcome(&self, numbers: &[u64]) -> Outcome;

    /// Every move to a P position, by formula too.
    fn winning_moves(&self, numbers: &[u64]) -> Vec<Numbers>;

    /// The groups into which the strategy divides a single pile, if it does.
    fn clumps(&self, _numbers: &[u64]) -> Numbers {
        Vec::new()
    }

    /// The reply that this game's chapter teaches to the move from `before`, whether or not it wins.
    fn taught_reply(&self, _before: &[u64], _numbers: &[u64]) -> Option<Numbers> {
        None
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

impl Change {
    fn between(before: &[u64], after: &[u64]) -> Self {
        let mut change = Self {
            pile: None,
            amount: 0,
        };

        for (index, (old, new)) in before.iter().zip(after).enumerate() {
            if new < old {
                let is_only_pile = change.amount == 0;
                change.pile = is_only_pile.then_some(index + 1);
                change.amount = old - new;
            }
        }
        change
    }
}

fn check_pile_drawable(stones: u64) -> Result<(), String> {
    require(stones <= MAX_DRAWN_PILE, format!("{MAX_DRAWN_PILE} stones"))
}

fn require(condition: bool, message: impl Into<String>) -> Result<(), String> {
    if condition {
        Ok(())
    } else {
        Err(message.into())
    }
}

/// `numbers` with one of them replaced.
fn replaced(numbers: &[u64], index: usize, value: u64) -> Numbers {
    let mut changed = numbers.to_vec();
    changed[index] = value;
    changed
}
