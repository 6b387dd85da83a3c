//! What the compiler ships with: trained models, the catalogue of sources, licence notices.
