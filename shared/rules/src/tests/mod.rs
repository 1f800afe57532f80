//! Tables of examples, and properties over seeded random cases.

mod draft;
mod examples;
mod games;
mod gatherings;
mod ledger;
mod ratings;
mod saves;
mod skill;
mod teams;
