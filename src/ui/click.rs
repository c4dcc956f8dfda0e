//! What a click on part of the screen means.

use std::any::Any;
use std::rc::Rc;

use super::bindings::Control;
use super::key::Key;

#[derive(Clone, Debug)]
pub enum Click {
    Control(&'static Control),
    /// The same as pressing this key.
    Key(Key),
    Target(Target),
    /// Swallows the click, so that it does not reach what was drawn underneath.
    Nothing,
}

impl Click {
    /// A click on one of the screen's own things, such as a row of a list.
    pub fn on(target: impl Copy + 'static) -> Self {
        Self::Target(Target(Rc::new(target)))
    }
}

/// A clicked thing. Each component has its own type for these, so two of them can never be confused.
#[derive(Clone, Debug)]
pub struct Target(Rc<dyn Any>);

impl Target {
    pub fn get<T: Copy + 'static>(&self) -> Option<T> {
        self.0.downcast_ref().copied()
    }
}
