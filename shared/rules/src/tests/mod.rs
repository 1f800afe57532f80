//! Tables of examples, and properties over seeded random cases.

mod ballots;
mod draft;
mod examples;
mod games;
mod gatherings;
mod ledger;
mod ratings;
mod reserves;
mod saves;
mod skill;
mod teams;
mod when;
