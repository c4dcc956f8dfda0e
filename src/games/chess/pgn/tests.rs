//! Reading and writing, through the module's public face.
