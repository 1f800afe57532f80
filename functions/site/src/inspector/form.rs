//! Where a save is dropped. `upload.js` does the rest.

use maud::{Markup, html};

use super::permit::PERMITS;
use crate::frame::{Page, Visitor};

/// For the home page, which must go through [`with_form`].
pub fn short_form(visitor: &Visitor) -> Markup {
    html! {
        section.try-a-save {
            div {
                h2 { (say!(visitor, "inspector-try")) }
                p.soft { (say!(visitor, "inspector-try-more")) }
            }
            (form(visitor))
        }
    }
}

pub struct Dropzone {
    /// Where to ask for a permit.
    pub permits: String,
    /// The address of a generated save, and its button's label.
    pub sample: Option<(String, String)>,
    pub terms: String,
}

pub fn form(visitor: &Visitor) -> Markup {
    let sample = visitor.site.config.sample_save.clone();
    let sample = sample.map(|url| (url, say!(visitor, "upload-sample")));
    let terms = say!(visitor, "upload-terms");
    dropzone(visitor, &Dropzone { permits: PERMITS.to_owned(), sample, terms })
}

/// Its page must go through [`with_form`].
pub fn dropzone(visitor: &Visitor, zone: &Dropzone) -> Markup {
    html! {
        form.upload method="post" action=(zone.permits)
            data-sending=(say!(visitor, "upload-sending"))
            data-reading=(say!(visitor, "upload-reading"))
            data-unreadable=(say!(visitor, "upload-unreadable"))
            data-failed=(say!(visitor, "upload-failed"))
            data-offline=(say!(visitor, "upload-offline"))
        {
            (visitor.token_field())
            svg.upload-icon viewBox="0 0 48 52" aria-hidden="true" {
                path d="M24 2l21 12v24L24 50 3 38V14zM24 36V17m-8 8 8-8 8 8" {}
            }
            p.upload-title { (say!(visitor, "upload-drop")) }
            div.actions {
                label.button.primary {
                    (say!(visitor, "upload-choose"))
                    input.unseen type="file" accept=".Civ5Save";
                }
                @if let Some((url, label)) = &zone.sample {
                    button.button type="button" data-sample=(url) { (label) }
                }
            }
            progress aria-label=(say!(visitor, "upload-sending")) {}
            p role="status" {}
            p.notice.bad role="alert" {}
            noscript { p.notice.warn { (say!(visitor, "upload-needs-scripts")) } }
            small { (zone.terms) }
        }
    }
}

/// Gives a page the form's files, and leave to reach the bucket.
pub fn with_form(visitor: &Visitor, page: Page) -> Page {
    let page = page.with(&["upload.css", "upload.js"]);
    match visitor.site.bucket.origin() {
        Some(origin) => page.connecting_to(origin),
        None => page,
    }
}
