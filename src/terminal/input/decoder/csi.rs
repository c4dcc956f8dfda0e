//! The parameters of a CSI sequence.

use vtparse::{CsiParam, VTAction};

/// `ESC [`, an optional marker, parameters and a final byte, as in `ESC [ < 0 ; 5 ; 7 M`.
pub struct Csi {
    /// One of `<`, `=`, `>` and `?`, which mark a private sequence.
    pub marker: Option<u8>,
    /// Semicolons separate the parameters, and colons their sub-parameters. Any may be left out.
    parameters: Vec<Vec<Option<u32>>>,
    pub final_byte: u8,
}

impl Csi {
    /// Returns `None` for other actions, and for a sequence with intermediate bytes, which no key has.
    pub fn parse(action: &VTAction) -> Option<Self> {
        let VTAction::CsiDispatch { params, parameters_truncated: false, byte } = action else { return None };
        let (marker, params) = match &params[..] {
            [CsiParam::P(marker @ b'<'..=b'?'), rest @ ..] => (Some(*marker), rest),
            all => (None, all),
        };
        let number = |tokens: &[CsiParam]| match tokens {
            [] => Some(None),
            [CsiParam::Integer(number)] => u32::try_from(*number).ok().map(Some),
            _ => None,
        };
        let parameters = params
            .split(|token| *token == CsiParam::P(b';'))
            .map(|parameter| parameter.split(|token| *token == CsiParam::P(b':')).map(number).collect())
            .collect::<Option<_>>()?;
        Some(Self { marker, parameters, final_byte: *byte })
    }

    pub fn get(&self, parameter: usize, sub_parameter: usize) -> Option<u32> {
        *self.parameters.get(parameter)?.get(sub_parameter)?
    }

    /// Whether the sequence has no parameters.
    pub fn is_bare(&self) -> bool {
        self.parameters == [[None]]
    }
}
