//! The one channel that input, signals and workers share.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::game::Wake;
use crate::terminal::Message;

pub struct Mailbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

impl Default for Mailbox {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }
}

impl Mailbox {
    pub fn wake(&self) -> Wake {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Message::Wake)))
    }

    pub fn sender(&self) -> Sender<Message> {
        self.sender.clone()
    }

    pub fn try_next(&self) -> Option<Message> {
        self.receiver.try_recv().ok()
    }

    pub fn next(&self, timeout: Option<Duration>) -> Option<Message> {
        match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        }
    }
}
