package sirocco.net.protocol;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.NamedParameterSpec;

/**
 * What proves a seat in one game: an Ed25519 key that follows from a player's secret and the game's id. It never leaves
 * the player's computer, so not even a host can take the seat under a later one.
 */
public final class SeatToken {
    private final KeyPair keys;

    public SeatToken(SecretKey secret, long game) {
        try {
            // Seeded before its first use, this generator gives the same bytes every time.
            SecureRandom fromSecret = SecureRandom.getInstance("SHA1PRNG");
            fromSecret.setSeed(secret.branch(game).toBytes());
            KeyPairGenerator generator = KeyPairGenerator.getInstance(SeatProof.ALGORITHM);
            generator.initialize(NamedParameterSpec.ED25519, fromSecret);
            keys = generator.generateKeyPair();
        } catch (GeneralSecurityException e) {
            throw new AssertionError("Every Java from 15 on has Ed25519", e);
        }
    }

    /** Shows that the token's owner is at the client's end of the link with this key, and of no other. */
    public SeatProof prove(SecretKey linkKey) {
        try {
            Signature signer = Signature.getInstance(SeatProof.ALGORITHM);
            signer.initSign(keys.getPrivate());
            signer.update(linkKey.toBytes());
            return SeatProof.of(keys.getPublic(), signer.sign());
        } catch (GeneralSecurityException e) {
            throw new AssertionError("Every Java from 15 on has Ed25519", e);
        }
    }
}
