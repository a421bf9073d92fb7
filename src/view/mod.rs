pub mod deck_report;
pub mod picture;
