//! Keeps uploaded saves in S3.
