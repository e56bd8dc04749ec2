//! Every command, by name.

mod list;
mod playing;
mod released;
#[cfg(test)]
mod typescript;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{AppError, Result};
use crate::features::coach::Reviews;
use crate::features::gallery::{self, Gallery};
use crate::features::language;
use crate::store::Store;
use crate::table::Commands;
use crate::text::value;

/// What the commands keep between calls, outside the store.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    reviews: Reviews,
    gallery: Gallery,
}

pub(crate) fn dispatch(store: &Store, memory: &Memory, name: &str, arguments: Value) -> Result<Value> {
    let mut call = Call { store, name, arguments, answer: None };
    language::commands(&mut call);
    gallery::commands(&mut call, &memory.gallery);
    if let Some(answer) = call.answer {
        return answer;
    }
    let visit = memory.gallery.visit(store)?;
    let (store, reviews) = visit.as_ref().map_or((store, &memory.reviews), |visit| (&visit.store, &visit.reviews));
    let mut call = Call { store, ..call };
    list::list(&mut call, reviews);
    call.answer.unwrap_or_else(|| Err(AppError::UnknownCommand { name: name.chars().take(40).collect() }))
}

struct Call<'a> {
    store: &'a Store,
    name: &'a str,
    arguments: Value,
    answer: Option<Result<Value>>,
}

impl Commands for Call<'_> {
    fn add_for<A, R>(&mut self, _: Option<&str>, name: &'static str, run: impl Fn(&Store, A) -> Result<R>)
    where
        A: DeserializeOwned,
        R: Serialize,
    {
        if name == self.name {
            let arguments = serde_json::from_value(self.arguments.take()).map_err(AppError::malformed);
            self.answer = Some(arguments.and_then(|arguments| run(self.store, arguments)).and_then(value));
        }
    }
}
