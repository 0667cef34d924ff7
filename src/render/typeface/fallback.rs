//! The built-in symbol fonts, and the system's fonts. They are not looked at until a character needs one.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontique::{
    Collection, CollectionOptions, FallbackKey, GenericFamily, QueryFamily, QueryStatus, Script, SourceCache,
};
use unicode_script::UnicodeScript;

use super::face::Face;

struct Installed {
    collection: Collection,
    files: SourceCache,
    by_character: HashMap<char, Option<Arc<Face>>>,
}

static INSTALLED: LazyLock<Mutex<Installed>> = LazyLock::new(|| {
    let collection = Collection::new(CollectionOptions { shared: false, system_fonts: true });
    Mutex::new(Installed { collection, files: SourceCache::default(), by_character: HashMap::new() })
});

/// Box drawing as the window has it, and emoji as outlines, since a system's are coloured pictures.
static SYMBOLS: LazyLock<Vec<Arc<Face>>> = LazyLock::new(|| {
    #[cfg(feature = "gui")]
    let files = [epaint_default_fonts::HACK_REGULAR, epaint_default_fonts::NOTO_EMOJI_REGULAR];
    #[cfg(not(feature = "gui"))]
    let files: [&[u8]; 0] = [];
    files.into_iter().filter_map(|file| Face::new(Arc::new(file), 0)).collect()
});

pub fn face_for(character: char) -> Option<Arc<Face>> {
    if let Some(face) = SYMBOLS.iter().find(|face| face.draws(character)) {
        return Some(Arc::clone(face));
    }
    let mut installed = INSTALLED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = installed.by_character.get(&character) {
        return known.clone();
    }
    // The system's own choice for the script comes first, and then any font at all.
    let face = installed.search(character, &[]).or_else(|| {
        let mut names: Vec<String> = installed.collection.family_names().map(str::to_owned).collect();
        names.sort();
        installed.search(character, &names)
    });
    installed.by_character.insert(character, face.clone());
    face
}

impl Installed {
    fn search(&mut self, character: char, families: &[String]) -> Option<Arc<Face>> {
        let mut query = self.collection.query(&mut self.files);
        let named = families.iter().map(|name| QueryFamily::Named(name));
        query.set_families([QueryFamily::Generic(GenericFamily::SansSerif)].into_iter().chain(named));
        if let Ok(script) = Script::parse(character.script().short_name()) {
            query.set_fallbacks(FallbackKey::new(script, None));
        }
        let mut found = None;
        query.matches_with(|font| {
            found = Face::new(font.blob.clone().into_raw_parts().0, font.index)
                .filter(|face| face.draws(character));
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}
