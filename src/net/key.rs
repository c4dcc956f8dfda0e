//! 256 bits: a key, a token or a message authentication code.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

#[derive(Clone, Copy, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key256(pub [u8; 32]);

impl Key256 {
    pub fn random() -> anyhow::Result<Self> {
        let mut bytes = [0; 32];
        SysRng.try_fill_bytes(&mut bytes)?;
        Ok(Self(bytes))
    }

    /// The HMAC of `contents` under this key.
    pub fn authenticate(&self, contents: &impl Serialize) -> Self {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        let json = serde_json::to_vec(contents).unwrap_or_default();
        Self(mac.chain_update(json).finalize().into_bytes().into())
    }
}

impl PartialEq for Key256 {
    fn eq(&self, other: &Self) -> bool {
        constant_time_eq::constant_time_eq_32(&self.0, &other.0)
    }
}

impl fmt::Debug for Key256 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Key256(…)")
    }
}

impl From<Key256> for String {
    fn from(key: Key256) -> Self {
        BASE64_STANDARD.encode(key.0)
    }
}

impl TryFrom<String> for Key256 {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = BASE64_STANDARD.decode(text).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("a key is 32 bytes in base64")
    }
}
