//! The call's MLS group, which gives DAVE its keys. The server proposes each change, and the first
//! person to have joined is always the quickest to commit it.

use std::num::NonZeroU16;

use davey::{CommitWelcome, DaveSession, MediaType, ProposalsOperationType};
use openmls::prelude::tls_codec::{DeserializeBytes, Serialize, VLBytes};
use openmls::prelude::{
    BasicCredential, ExternalProposal, ExternalSender, KeyPackageIn, MlsGroup, MlsMessageOut,
    OpenMlsProvider, ProtocolVersion, SenderExtensionIndex, SignatureScheme,
};
use openmls_basic_credential::SignatureKeyPair;
use openmls_rust_crypto::OpenMlsRustCrypto;

use crate::standin::Id;

pub const VERSION: NonZeroU16 = NonZeroU16::MIN;

pub struct Group {
    channel: Id,
    signer: SignatureKeyPair,
    people: Vec<DaveSession>,
}

/// What a member needs in order to follow a change, or a newcomer in order to join.
pub struct Change {
    pub proposals: Vec<u8>,
    pub commit: Vec<u8>,
    pub welcome: Vec<u8>,
}

impl Group {
    pub fn new(channel: Id) -> Self {
        let signer = SignatureKeyPair::new(SignatureScheme::ECDSA_SECP256R1_SHA256).unwrap();
        Self { channel, signer, people: vec![] }
    }

    pub fn external_sender(&self) -> Vec<u8> {
        let credential = BasicCredential::new(b"stand-in".to_vec()).into();
        let sender = ExternalSender::new(self.signer.public().into(), credential);
        sender.tls_serialize_detached().unwrap()
    }

    /// The first person founds the group, which changes nothing for anybody else.
    pub fn add_person(&mut self, user: Id) -> Option<Change> {
        let mut session = DaveSession::new(VERSION, user.0, self.channel.0, None).unwrap();
        session.set_external_sender(&self.external_sender()).unwrap();
        let change = self.add(&session.create_key_package().unwrap());
        if let Some(change) = &change {
            session.process_welcome(&change.welcome).unwrap();
        }
        self.people.push(session);
        change
    }

    /// `None` if there is nobody to let the newcomer in.
    pub fn add(&mut self, key_package: &[u8]) -> Option<Change> {
        let group = self.group()?;
        let key_package = KeyPackageIn::tls_deserialize_exact_bytes(key_package).unwrap();
        let provider = OpenMlsRustCrypto::default();
        let proposal = ExternalProposal::new_add::<OpenMlsRustCrypto>(
            key_package.validate(provider.crypto(), ProtocolVersion::Mls10).unwrap(),
            group.group_id().clone(),
            group.epoch(),
            &self.signer,
            SenderExtensionIndex::new(0),
        );
        Some(self.commit(&proposal.unwrap()))
    }

    /// `None` if they were not a member, or nobody is left.
    pub fn remove(&mut self, user: Id) -> Option<Change> {
        self.people.retain(|session| session.user_id() != user.0);
        let group = self.group()?;
        let identity = user.0.to_be_bytes();
        let member = group.members().find(|it| it.credential.serialized_content() == identity)?;
        let proposal = ExternalProposal::new_remove::<OpenMlsRustCrypto>(
            member.index,
            group.group_id().clone(),
            group.epoch(),
            &self.signer,
            SenderExtensionIndex::new(0),
        );
        Some(self.commit(&proposal.unwrap()))
    }

    /// `None` while the speaker is alone, and so has no keys.
    pub fn encrypt(&mut self, speaker: Id, opus: &[u8]) -> Option<Vec<u8>> {
        let session = self.people.iter_mut().find(|session| session.user_id() == speaker.0)?;
        Some(session.encrypt_opus(opus).ok()?.into_owned())
    }

    pub fn decrypt(&mut self, speaker: Id, frame: &[u8]) -> Option<Vec<u8>> {
        self.people.first_mut()?.decrypt(speaker.0, MediaType::AUDIO, frame).ok()
    }

    fn group(&self) -> Option<&MlsGroup> {
        self.people.first()?.group()
    }

    fn commit(&mut self, proposal: &MlsMessageOut) -> Change {
        let proposals = VLBytes::new(proposal.tls_serialize_detached().unwrap());
        let proposals = proposals.tls_serialize_detached().unwrap();
        let offer = |session: &mut DaveSession| {
            session.process_proposals(ProposalsOperationType::APPEND, &proposals, None).unwrap()
        };
        let mut offers: Vec<_> = self.people.iter_mut().map(offer).collect();
        let CommitWelcome { commit, welcome } = offers.swap_remove(0).expect("a commit");
        self.people.iter_mut().for_each(|session| session.process_commit(&commit).unwrap());
        Change { proposals, commit, welcome: welcome.unwrap_or_default() }
    }
}
