mod embed;
mod failures;
mod hosts;
mod keys;
mod leaks;
mod live_pages;
mod scene;
mod thrift;
