//! The message files in `locales/`. Each file is a language, named by its code.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let files =
        FILES.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "ftl"));
    let mut languages: Vec<Language> = files.map(Language::load).collect();
    languages.sort_by_key(|language| (language.code != "en", language.code));
    languages
});

pub struct Language {
    pub code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

/// Renders a message: `say!(language, "move-one", take = 3)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.render($id, [$((stringify!($name), $crate::language::Argument::into_text($value))),*])
    };
}
pub(crate) use say;

/// Numbers go in as their digits, because Fluent's own are floats and round above 2^53.
pub trait Argument {
    fn into_text(self) -> String;
}

impl Argument for u64 {
    fn into_text(self) -> String {
        itoa::Buffer::new().format(self).to_owned()
    }
}

impl Argument for String {
    fn into_text(self) -> String {
        self
    }
}

impl Language {
    /// English first.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn with_code(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn render(&self, id: &str, arguments: impl IntoIterator<Item = (&'static str, String)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("{}.ftl has no message {id}", self.code));
        let arguments: FluentArgs<'_> = arguments.into_iter().collect();
        let (mut text, mut errors) = (String::with_capacity(256), Vec::new());
        let written = self.bundle.write_pattern(&mut text, pattern, Some(&arguments), &mut errors);
        assert!(written.is_ok() && errors.is_empty(), "{id} in {}.ftl: {errors:?}", self.code);
        text
    }

    fn load(file: &'static File<'static>) -> Self {
        let code =
            file.path().file_stem().and_then(|stem| stem.to_str()).expect("a file named by its language");
        let source = file.contents_utf8().expect("a file in UTF-8").to_owned();
        let resource =
            FluentResource::try_new(source).unwrap_or_else(|(_, errors)| panic!("{code}.ftl: {errors:?}"));
        let locale: unic_langid::LanguageIdentifier = code.parse().expect("a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Otherwise each argument is wrapped in invisible direction marks.
        bundle.set_use_isolating(false);
        bundle.add_function("PLURAL", |arguments, _| plural_selector(arguments)).expect("a new function");
        bundle.add_resource(resource).expect("no message is defined twice");
        Self { code, bundle }
    }
}

/// A small number with the same plural form as these digits.
fn plural_selector<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(digits)] = arguments else { return FluentValue::Error };
    digits.parse::<u64>().map_or(FluentValue::Error, |number| number.min(100 + number % 100).into())
}
