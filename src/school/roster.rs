//! Finds a pupil of the class by what somebody typed: a name, an id or an email.
//!
//! Each search gives the places in the class list of all who fit. Only a single one is an answer.

use foldhash::HashMap;

use super::pupils::{NAME_SIGNS, Pupil};
use super::spelling::Spelling;
use crate::text::language::Language;

/// More pupils with the same words are not told apart by looser rules, which keeps a search short.
const MOST_ALIKE: usize = 50;

type Index = HashMap<String, Vec<usize>>;

#[derive(Default)]
pub struct Roster {
    by_variant: HashMap<usize, usize>,
    by_id: Index,
    by_email: Index,
    as_written: Index,
    by_key: Index,
    /// Each name and alias, with its pupil. The next two indexes point here.
    spellings: Vec<(Spelling, usize)>,
    by_loose_key: Index,
    by_shorter_key: Index,
}

/// What a row says about who filled it in.
#[derive(Default)]
pub struct Identity<'a> {
    pub name: String,
    pub ids: Vec<&'a str>,
    pub emails: Vec<&'a str>,
}

impl Roster {
    pub fn new(pupils: &[Pupil]) -> Self {
        let mut roster = Self::default();
        for (place, pupil) in pupils.iter().enumerate() {
            roster.by_variant.insert(pupil.variant, place);
            if let Some(id) = &pupil.id {
                enter(&mut roster.by_id, folded(id), place);
            }
            if let Some(email) = &pupil.email {
                enter(&mut roster.by_email, folded(email), place);
            }
            if pupil.name.is_none() {
                roster.add_number(pupil, place);
            }
            pupil.names().for_each(|name| roster.add_name(name, place));
        }
        roster
    }

    /// "3", or "Variant 3" in whatever language it was handed out.
    fn add_number(&mut self, pupil: &Pupil, place: usize) {
        let bare = ["", "№", "#"].map(|sign| format!("{sign}{}", pupil.variant));
        for name in Language::all().iter().map(|language| pupil.shown(language)).chain(bare) {
            enter(&mut self.by_key, Spelling::of(&name).key(), place);
        }
    }

    fn add_name(&mut self, name: &str, place: usize) {
        let spelling = Spelling::of(name);
        enter(&mut self.as_written, name.trim().to_owned(), place);
        enter(&mut self.by_key, spelling.key(), place);
        enter(&mut self.by_loose_key, spelling.loose_key(), self.spellings.len());
        for key in spelling.shorter_keys() {
            enter(&mut self.by_shorter_key, key, self.spellings.len());
        }
        self.spellings.push((spelling, place));
    }

    pub fn with_variant(&self, variant: usize) -> Option<usize> {
        self.by_variant.get(&variant).copied()
    }

    /// For a text that may be a name, an id or an email.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let identity = Identity { name: text.to_owned(), ids: vec![text], emails: vec![text] };
        self.identify(&identity)
    }

    /// An id or an email tells apart pupils who share a name. If it contradicts the name, both pupils fit.
    pub fn identify(&self, identity: &Identity<'_>) -> Vec<usize> {
        let by_id = identity.ids.iter().map(|id| look_up(&self.by_id, &folded(id)));
        let by_email = identity.emails.iter().map(|email| look_up(&self.by_email, &folded(email)));
        let by_name = self.with_name(&identity.name);
        let clues: Vec<&[usize]> =
            by_id.chain(by_email).chain([by_name]).filter(|found| !found.is_empty()).collect();
        let Some(narrowest) = clues.iter().min_by_key(|found| found.len()) else {
            return self.with_a_name_like(&identity.name);
        };
        let fits_all = |pupil: &usize| clues.iter().all(|found| found.binary_search(pupil).is_ok());
        let agreed: Vec<usize> = narrowest.iter().copied().take(MOST_ALIKE).filter(fits_all).collect();
        if !agreed.is_empty() {
            return agreed;
        }
        distinct(clues.iter().flat_map(|found| found.iter().copied().take(MOST_ALIKE)))
    }

    fn with_name(&self, name: &str) -> &[usize] {
        match look_up(&self.as_written, name.trim()) {
            [] if could_be_a_name(name) => look_up(&self.by_key, &Spelling::of(name).key()),
            found => found,
        }
    }

    fn with_a_name_like(&self, name: &str) -> Vec<usize> {
        if !could_be_a_name(name) {
            return Vec::new();
        }
        let spelling = Spelling::of(name);
        let key = spelling.loose_key();
        let mut alike = vec![look_up(&self.by_loose_key, &key), look_up(&self.by_shorter_key, &key)];
        alike.extend(spelling.shorter_keys().iter().map(|key| look_up(&self.by_loose_key, key)));
        if alike.iter().any(|found| found.len() > MOST_ALIKE) {
            return Vec::new();
        }
        let known = alike.into_iter().flatten().map(|&index| &self.spellings[index]);
        distinct(known.filter(|(known, _)| known.fits(&spelling)).map(|&(_, pupil)| pupil))
    }
}

impl Identity<'_> {
    /// The name, or else whatever it has.
    pub fn shown(&self) -> &str {
        let all = std::iter::once(&*self.name).chain(self.emails.iter().chain(&self.ids).copied());
        all.into_iter().find(|text| !text.is_empty()).unwrap_or("")
    }
}

/// A sign has at most four bytes.
fn could_be_a_name(text: &str) -> bool {
    text.len() <= 4 * NAME_SIGNS
}

fn folded(text: &str) -> String {
    text.trim().to_lowercase()
}

fn enter(index: &mut Index, key: String, place: usize) {
    if key.is_empty() {
        return;
    }
    let places = index.entry(key).or_default();
    if places.last() != Some(&place) {
        places.push(place);
    }
}

fn look_up<'a>(index: &'a Index, key: &str) -> &'a [usize] {
    index.get(key).map_or(&[], Vec::as_slice)
}

fn distinct(places: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut places: Vec<usize> = places.collect();
    places.sort_unstable();
    places.dedup();
    places
}
