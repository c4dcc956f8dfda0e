//! The review, driven through the whole app.
