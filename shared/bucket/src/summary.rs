//! What the reader found in a save, as versioned JSON, gzipped.

use std::io::{BufWriter, Read};

use civ5save::Save;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use crate::{Bucket, Error, Object};

/// The format that this release writes. It refuses a later one.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<S> {
    v: u32,
    save: S,
}

impl Bucket {
    pub async fn put_summary(&self, object: &Object, save: &Save) -> Result<(), Error> {
        let mut packed = BufWriter::new(GzEncoder::new(Vec::new(), Compression::fast()));
        serde_json::to_writer(&mut packed, &Stored { v: FORMAT, save }).map_err(damaged)?;
        self.put(object, packed.into_inner().map_err(damaged)?.finish().map_err(damaged)?).await
    }

    pub async fn summary(&self, object: &Object) -> Result<Option<Save>, Error> {
        let Some(packed) = self.get(object).await? else { return Ok(None) };
        let mut json = String::new();
        GzDecoder::new(&packed[..]).read_to_string(&mut json).map_err(damaged)?;
        match serde_json::from_str(&json).map_err(damaged)? {
            Stored { v, .. } if v > FORMAT => Err(Error::NewerFormat(v)),
            Stored { save, .. } => Ok(Some(save)),
        }
    }
}

fn damaged(error: impl ToString) -> Error {
    Error::Damaged(error.to_string())
}
