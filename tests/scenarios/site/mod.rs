//! The website, as visitors and players use it.
