//! The real program and real browsers, against a stand-in Birdeye. One test program, so that
//! it links once.

mod browser;
mod cli;
mod fuzz_inputs;
mod replies;
