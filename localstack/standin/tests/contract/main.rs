//! The stand-in refuses what Discord would, seen from a scripted bot on the other side of HTTP.

#![allow(clippy::unwrap_used)]

mod attachments;
mod faults;
mod harness;
mod interactions;
mod limits;
mod page;
mod rest;
