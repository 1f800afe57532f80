//! A row as DynamoDB holds it: keys, a format version, a revision, and the record as JSON.

use std::{collections::HashMap, str::FromStr};

use aws_sdk_dynamodb::types::AttributeValue;

use crate::{
    Error, FORMAT,
    format::{self, Stored},
    table::{PARTITION, SORT},
    upgrade,
};

pub const VERSION: &str = "v";
pub const DATA: &str = "data";
/// Random on each write, so a row that was deleted and made again never looks unchanged.
pub const REVISION: &str = "rev";

pub type Attributes = HashMap<String, AttributeValue>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub partition: String,
    pub sort: String,
}

impl Address {
    pub fn attributes(&self) -> Attributes {
        [(PARTITION, &self.partition), (SORT, &self.sort)]
            .map(|(name, value)| (name.to_owned(), AttributeValue::S(value.clone())))
            .into()
    }
}

#[derive(Clone)]
pub struct Item(pub Attributes);

impl Item {
    pub fn new<T: Stored>(address: &Address, value: &T) -> Self {
        let item = Self(address.attributes()).with_number(VERSION, FORMAT);
        item.with_text(DATA, format::to_json(value))
    }

    pub fn with_text(mut self, name: &str, text: impl Into<String>) -> Self {
        self.0.insert(name.to_owned(), AttributeValue::S(text.into()));
        self
    }

    pub fn with_number(mut self, name: &str, number: impl ToString) -> Self {
        self.0.insert(name.to_owned(), AttributeValue::N(number.to_string()));
        self
    }

    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).and_then(|value| value.as_s().ok()).map_or("", String::as_str)
    }

    pub fn number<N: FromStr>(&self, name: &str) -> Result<N, Error> {
        let number = self.0.get(name).and_then(|value| value.as_n().ok()?.parse().ok());
        number.ok_or_else(|| self.damaged(format!("`{name}` is not a number")))
    }

    pub fn address(&self) -> Address {
        Address { partition: self.text(PARTITION).to_owned(), sort: self.text(SORT).to_owned() }
    }

    pub fn read<T: Stored>(&self) -> Result<T, Error> {
        self.must_not_be_newer()?;
        let read = match self.number(VERSION)? {
            FORMAT => format::from_json(self.text(DATA)),
            older => upgrade::row(older, self.kind(), self.text(DATA)).and_then(T::read),
        };
        read.map_err(|e| self.damaged(e.to_string()))
    }

    pub fn must_not_be_newer(&self) -> Result<(), Error> {
        match self.number(VERSION)? {
            found if found > FORMAT => Err(Error::NewerFormat { key: self.key(), found }),
            _ => Ok(()),
        }
    }

    pub fn damaged(&self, cause: String) -> Error {
        Error::Damaged { key: self.key(), cause }
    }

    /// As DynamoDB counts it against its limits, or a few bytes more.
    pub fn bytes(&self) -> usize {
        let length = |value: &AttributeValue| value.as_s().or(value.as_n()).map_or(0, String::len);
        self.0.iter().map(|(name, value)| name.len() + length(value) + 1).sum()
    }

    fn kind(&self) -> &str {
        self.text(PARTITION).split_once('#').map_or("", |(_, kind)| kind)
    }

    fn key(&self) -> String {
        format!("{}/{}", self.text(PARTITION), self.text(SORT))
    }
}
