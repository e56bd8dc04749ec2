//! The language of the built-in content. The UI holds the translations, and hands over the one in use.

use crate::host::Translation;
use crate::store::Store;
use crate::table::Commands;

/// It needs no database, and holds for a gallery's visitors too.
pub(crate) fn commands(table: &mut impl Commands) {
    table.add("use_translation", |store: &Store, translation: Translation| {
        store.use_translation(translation);
        Ok(())
    });
}
