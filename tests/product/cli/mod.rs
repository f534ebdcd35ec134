mod caching_rule;
mod doctor;
mod keys;
mod read;
mod scripts;
mod solve;
