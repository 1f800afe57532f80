//! Draws series and heat maps.
