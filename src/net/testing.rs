//! A network in memory with simulated time, delay and cuts. It opens no socket.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::link::LinkEnd;
use super::link::{ConnectionId, LinkCommand, LinkEvent};
use super::{Key256, NetError, Network, Side, Ticket};

const NO_ANSWER_TIMEOUT: Duration = Duration::from_secs(4);

/// One machine's way into the network that it shares with others.
#[derive(Clone, Default)]
pub struct SimulatedNetwork {
    shared: Arc<Mutex<Shared>>,
    machine: usize,
}

#[derive(Default)]
struct Shared {
    now: Duration,
    /// One way.
    delay: Duration,
    machines: usize,
    cut: Vec<usize>,
    nodes: Vec<Node>,
    /// The host's node and the guest's, by connection.
    connections: Vec<[usize; 2]>,
    frames: Vec<String>,
}

struct Node {
    machine: usize,
    ticket: Ticket,
    /// `None` once it has ended.
    end: Option<LinkEnd>,
    started: Duration,
    /// A guest's.
    connection: Option<ConnectionId>,
    has_connected: bool,
    inbox: VecDeque<(Duration, LinkEvent)>,
}

impl Network for SimulatedNetwork {
    fn run(&self, ticket: Ticket, _: Option<String>, end: LinkEnd) {
        let mut shared = self.shared.lock().unwrap();
        let now = shared.now;
        let inbox = (ticket.side == Side::Host).then_some((now, LinkEvent::Listening(ticket.reach)));
        shared.nodes.push(Node {
            machine: self.machine,
            has_connected: ticket.side != Side::Guest { host: None },
            ticket,
            end: Some(end),
            started: now,
            connection: None,
            inbox: inbox.into_iter().collect(),
        });
    }
}

impl SimulatedNetwork {
    pub fn new_machine(&self) -> Self {
        let mut shared = self.shared.lock().unwrap();
        shared.machines += 1;
        Self { shared: Arc::clone(&self.shared), machine: shared.machines }
    }

    pub fn machine(&self) -> usize {
        self.machine
    }

    /// One way, between any two machines.
    pub fn set_delay(&self, delay: Duration) {
        self.shared.lock().unwrap().delay = delay;
    }

    /// A cut loses what is under way, and this machine's connections never recover. Nobody is told.
    pub fn set_cut(&self, is_cut: bool) {
        let mut shared = self.shared.lock().unwrap();
        shared.cut.retain(|&machine| machine != self.machine);
        shared.cut.extend(is_cut.then_some(self.machine));
        if is_cut {
            for id in 0..shared.connections.len() {
                let ends = shared.connections[id];
                if ends
                    .iter()
                    .any(|&node| shared.nodes.get(node).is_some_and(|node| node.machine == self.machine))
                {
                    shared.connections[id] = [usize::MAX; 2];
                    for node in ends {
                        let is_lost =
                            |event: &LinkEvent| matches!(event, LinkEvent::Frame(on, _) if on.0 == id as u64);
                        shared.nodes[node].inbox.retain(|(_, event)| !is_lost(event));
                    }
                }
            }
        }
    }

    /// How many links have ever been opened.
    pub fn links_opened(&self) -> usize {
        self.shared.lock().unwrap().nodes.len()
    }

    /// Every frame that was sent so far.
    pub fn frames(&self) -> Vec<String> {
        self.shared.lock().unwrap().frames.clone()
    }

    /// Sends a forged frame from this machine, on its latest connection.
    pub fn forge(&self, frame: impl AsRef<[u8]>) {
        let mut shared = self.shared.lock().unwrap();
        let is_ours = |node: &usize| shared.nodes.get(*node).is_some_and(|node| node.machine == self.machine);
        let id = shared.connections.iter().rposition(|ends| ends.iter().any(is_ours)).unwrap();
        let from = shared.connections[id].into_iter().find(is_ours).unwrap();
        shared.carry_out(from, LinkCommand::Send(ConnectionId(id as u64), frame.as_ref().into()));
    }

    /// Moves time on and delivers what is due. Returns whether anything happened.
    pub fn advance(&self, by: Duration) -> bool {
        let mut shared = self.shared.lock().unwrap();
        shared.now += by;
        let sent = (0..shared.nodes.len()).filter(|&node| shared.collect(node)).count();
        let delivered =
            (0..shared.nodes.len()).filter(|&node| shared.dial(node) | shared.deliver(node)).count();
        sent + delivered > 0
    }
}

impl Shared {
    fn collect(&mut self, node: usize) -> bool {
        let Some(end) = &self.nodes[node].end else { return false };
        let has_ended = end.commands.is_disconnected();
        let mut commands: Vec<_> = end.commands.drain().collect();
        if has_ended {
            self.nodes[node].end = None;
            commands
                .extend((0..self.connections.len()).map(|id| LinkCommand::Close(ConnectionId(id as u64))));
        }
        commands.into_iter().map(|command| self.carry_out(node, command)).count() > 0
    }

    fn carry_out(&mut self, from: usize, command: LinkCommand) {
        let (LinkCommand::Send(id, _) | LinkCommand::Close(id)) = command;
        let ends = self.connections[id.0 as usize];
        let to = ends.into_iter().find(|&other| other != from).filter(|_| ends.contains(&from));
        let event = match command {
            LinkCommand::Send(_, frame) => {
                self.frames.push(String::from_utf8_lossy(&frame).into());
                LinkEvent::Frame(id, frame)
            }
            LinkCommand::Close(_) => {
                self.nodes[from].connection.take_if(|current| *current == id);
                LinkEvent::Closed(id)
            }
        };
        if let Some(to) = to {
            if matches!(event, LinkEvent::Closed(_)) {
                self.connections[id.0 as usize] = [usize::MAX; 2];
            }
            self.nodes[to].inbox.push_back((self.now + self.delay, event));
        }
    }

    fn dial(&mut self, guest: usize) -> bool {
        let node = &self.nodes[guest];
        if node.ticket.side == Side::Host || node.end.is_none() || node.connection.is_some() {
            return false;
        }
        let answers = |host: &Node| {
            let is_up = [host, node].iter().all(|node| !self.cut.contains(&node.machine));
            host.ticket.side == Side::Host
                && host.end.is_some()
                && host.ticket.code == node.ticket.code
                && is_up
        };
        let Some(host) = self.nodes.iter().position(answers) else {
            let gives_up = !node.has_connected && self.now >= node.started + NO_ANSWER_TIMEOUT;
            if gives_up {
                self.nodes[guest].end.take().inspect(|end| end.fail(NetError::NoAnswer));
            }
            return gives_up;
        };
        let id = ConnectionId(self.connections.len() as u64);
        self.connections.push([host, guest]);
        (self.nodes[guest].connection, self.nodes[guest].has_connected) = (Some(id), true);
        for (node, peer) in [(host, guest), (guest, host)] {
            let key: Key256 = self.nodes[peer].ticket.secret.authenticate(&"public key");
            self.nodes[node].inbox.push_back((self.now + self.delay, LinkEvent::Connected(id, key)));
        }
        true
    }

    fn deliver(&mut self, node: usize) -> bool {
        let Node { end: Some(end), inbox, connection, .. } = &mut self.nodes[node] else { return false };
        let mut has_delivered = false;
        while !end.events.is_full() && inbox.front().is_some_and(|(due, _)| *due <= self.now) {
            let (_, event) = inbox.pop_front().unwrap();
            connection.take_if(|current| matches!(event, LinkEvent::Closed(id) if id == *current));
            has_delivered |= end.events.try_send(event).is_ok();
            (end.wake)();
        }
        has_delivered
    }
}
