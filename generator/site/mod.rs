//! Builds a whole site in memory: read the pages, order them, render them, check their links.

mod assets;
mod clashes;
mod csp;
mod link_check;
mod navigation;
mod page;
mod scripts;
mod variables;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use self::link_check::Scanned;
use self::navigation::Navigation;
use self::page::Page;
use self::scripts::Scripts;
use crate::audience::Audience;
use crate::input::config::{Config, Overrides};
use crate::input::files::{CONTENT, File, Files, Folders};
use crate::markdown::{Place, SiteWords, Targets};
use crate::problem::Report;
use crate::progress::Progress;
use crate::templates::{STACK_BYTES, Templates};
use crate::urls;

pub(crate) use assets::{HEADERS, SITEMAP};

const WITHOUT_COIN: &str = "No page shows a coin, and the site asks no other host for anything.";

/// Which site to build, and how.
#[derive(Clone)]
pub(crate) struct Options {
    pub folders: Folders,
    pub overrides: Overrides,
    /// Whether to include pages marked as drafts.
    pub drafts: bool,
}

/// What becomes of the owner's key.
#[derive(Clone, Copy)]
pub(crate) enum Key<'a> {
    Unused,
    /// Written into the widget.
    Published(&'a str),
    /// The site is laid out as if live, but holds no key: `serve` adds it to each page it sends.
    Previewed(&'a str),
}

pub(crate) struct Site {
    pub files: Files,
    pub pages: usize,
    /// It is laid out as live, but needs the owner's key in each page.
    pub takes_preview_key: bool,
    /// What visitors will get, and what it costs.
    pub statement: String,
    pub warnings: Vec<String>,
}

/// All that the stages of one build share.
struct Build<'a> {
    config: &'a Config,
    /// Whom the pages are laid out for.
    audience: &'a Audience<'a>,
    /// Whom the scripts are for. They differ from `audience` only in a preview with a key.
    visitors: &'a Audience<'a>,
    sources: &'a Files,
    targets: &'a Targets,
    templates: &'a Templates,
    report: &'a Report,
    progress: &'a Progress,
}

pub(crate) fn build(options: &Options, key: Key, progress: &Progress) -> Result<Site> {
    // An error only says that an earlier build has set the threads up.
    let _ = rayon::ThreadPoolBuilder::new()
        .stack_size(STACK_BYTES)
        .build_global();
    rayon::scope(|_| build_on_pool(options, key, progress))
}

fn build_on_pool(options: &Options, key: Key, progress: &Progress) -> Result<Site> {
    progress.begin("Finding pages", 0);
    let folders = &options.folders;
    let report = Report::default();
    let config = Config::load(&folders.root, &options.overrides, &report);

    let published_key = match key {
        Key::Published(key) => Some(key),
        Key::Previewed(_) | Key::Unused => None,
    };
    let key_in_use = match key {
        Key::Previewed(key) if config.mint.is_some() && config.route().provider().takes_key() => {
            Some(key)
        }
        _ => published_key,
    };
    let visitors = Audience::new(&config, published_key)?;
    let is_left_out = |path: &str, file: &File| {
        !options.drafts && page::is_draft(path, file, &config.sections, &report)
    };
    let own = CONTENT.own(folders, &report);
    let sources = config.sections.lay_under(own, is_left_out);

    let build = Build {
        config: &config,
        audience: &Audience::new(&config, key_in_use)?,
        visitors: &visitors,
        sources: &sources,
        targets: &Targets::new(sources.keys().map(String::as_str)),
        templates: &Templates::load(folders, &report),
        report: &report,
        progress,
    };
    let pages = build.read_pages(options.drafts);
    let page_count = pages.len();
    let has_coin = config.sections.show_a_coin() || pages.iter().any(Page::shows_a_coin);
    let files = build.render(pages, has_coin);
    let warnings = report.conclude()?;

    ensure!(
        published_key.is_none() || config.mint.is_some(),
        "--publish-key needs a mint: give --mint, or set it in site.toml"
    );
    ensure!(
        published_key.is_none() || has_coin,
        "--publish-key has no use here, since no page shows a coin; see `sections`"
    );

    Ok(Site {
        files,
        pages: page_count,
        takes_preview_key: has_coin && key_in_use.is_some() && published_key.is_none(),
        statement: if has_coin {
            visitors.statement()
        } else {
            WITHOUT_COIN.into()
        },
        warnings,
    })
}

impl Build<'_> {
    fn read_pages(&self, drafts: bool) -> Vec<Page> {
        self.progress.begin("Reading pages", self.sources.len());
        let mut pages: Vec<_> = self
            .sources
            .par_iter()
            .filter_map(|(path, file)| Page::read(self, path, file, drafts))
            .collect();

        let has_home = pages.iter().any(|page| page.address().is_empty())
            || self.sources.contains_key("index.html");
        if !has_home {
            pages.push(Page::home(self.config.title()));
        }
        pages
    }

    fn render(&self, pages: Vec<Page>, has_coin: bool) -> Files {
        let entries: Vec<_> = pages.iter().map(Page::entry).collect();
        let navigation = Navigation::new(&entries);
        let scripts = Scripts::new(self.config, self.visitors, &pages);
        let shared = self.shared_variables(&pages, &navigation, &scripts, has_coin);
        let scripts = scripts.into_files(has_coin);
        let mut extras = self.extras(&shared, &pages);

        self.progress.begin("Rendering pages", pages.len());
        let mut outputs: Vec<_> = pages
            .into_par_iter()
            .enumerate()
            .map(|(index, page)| page.render(self, &shared, navigation.neighbours(index)))
            .collect();
        for (path, file) in self.sources {
            if urls::page_address(path).is_none() {
                outputs.push(Scanned::copy(path.clone(), file.clone(), self.report));
            }
        }
        for (path, file) in scripts {
            outputs.push(Scanned::built_in(path, file, self.report));
        }

        // A site's own robots.txt, favicon or the like replaces ours.
        for output in &outputs {
            extras.remove(output.path());
        }
        for (path, file) in extras {
            outputs.push(Scanned::built_in(path, file, self.report));
        }

        self.progress.begin("Checking links", 0);
        let outputs = clashes::index_by_path(outputs, self.report);
        link_check::check(&outputs, self.report);

        outputs
            .into_iter()
            .map(|(path, output)| (path, output.into_file()))
            .collect()
    }

    fn site_words(&self) -> SiteWords<'_> {
        SiteWords {
            title: self.config.title(),
            mint: self.config.mint.as_ref().map(|mint| mint.as_str()),
        }
    }

    fn place<'a>(&'a self, file: &'a str, path: &'a str, root: &'a str) -> Place<'a> {
        Place {
            file,
            path,
            root,
            targets: self.targets,
            site: self.site_words(),
            templates: self.templates,
            report: self.report,
        }
    }

    /// The link from a page to the site's root. It is absolute on the 404 page, which a host
    /// shows at any depth.
    fn root_from(&self, address: &str) -> String {
        if address == urls::NOT_FOUND {
            format!("{}/", self.config.base_url.as_deref().unwrap_or_default())
        } else {
            urls::path_to_root(address)
        }
    }
}
