//! Runs the real handlers beside the Discord stand-in, on a clock that stands still until a test
//! moves it. A test acts as members do, through signed HTTP, and reads what they would see.
//!
//! Every test also fails on a breach of Discord's contract or OpenAPI description, and on a job
//! that was given up.

#![allow(clippy::unwrap_used, reason = "in a test, a panic is the report")]

mod aws;
mod bot;
pub mod examples;
mod openapi;
mod outside;
mod person;
pub mod quick;
mod server;
pub mod sheet;
mod table;
mod web;

pub use aws::Aws;
pub use bot::{Bot, Options, hours, minutes, seconds};
pub use openapi::breaches;
pub use outside::shared_file;
pub use person::Person;
pub use server::{Game, Server};
pub use table::{Call, Table, TableFault, rows_read};
pub use web::{Browser, Reply, Website};
