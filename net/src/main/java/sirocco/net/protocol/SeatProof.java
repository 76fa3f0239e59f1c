package sirocco.net.protocol;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/** The public key of a {@link SeatToken}, and its signature of one link's key. */
public final class SeatProof {
    static final String ALGORITHM = "Ed25519";

    private static final int KEY_WORDS = 4;
    private static final int KEY_BYTES = KEY_WORDS * Long.BYTES;
    private static final int BYTES = KEY_BYTES + 64;

    /** What comes before every Ed25519 key in the X.509 form, which is the one that Java reads. */
    private static final String X509_PREFIX = "302a300506032b6570032100";

    /** For a server in the same program, which asks for no proof. */
    public static final SeatProof NONE = new SeatProof(new byte[BYTES]);

    private final byte[] bytes;

    private SeatProof(byte[] bytes) {
        this.bytes = bytes;
    }

    static SeatProof of(PublicKey key, byte[] signature) {
        byte[] encoded = key.getEncoded();
        return new SeatProof(ByteBuffer.allocate(BYTES)
                .put(encoded, encoded.length - KEY_BYTES, KEY_BYTES)
                .put(signature)
                .array());
    }

    static SeatProof read(BitReader in) {
        int start = in.skip(BYTES);
        return new SeatProof(Arrays.copyOfRange(in.array(), start, start + BYTES));
    }

    void write(BitWriter out) {
        out.raw(bytes, 0, BYTES);
    }

    /** The name of the seat: a digest of the public key, which anyone may know. */
    public SecretKey seat() {
        long[] key = new long[KEY_WORDS];
        ByteBuffer.wrap(bytes).asLongBuffer().get(key);
        return SecretKey.derive("seat", key);
    }

    public boolean holdsFor(SecretKey linkKey) {
        byte[] encoded = HexFormat.of().parseHex(X509_PREFIX + HexFormat.of().formatHex(bytes, 0, KEY_BYTES));
        try {
            Signature checker = Signature.getInstance(ALGORITHM);
            checker.initVerify(KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(encoded)));
            checker.update(linkKey.toBytes());
            return !equals(NONE) && checker.verify(bytes, KEY_BYTES, BYTES - KEY_BYTES);
        } catch (GeneralSecurityException notAKey) {
            return false;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatProof proof && Arrays.equals(bytes, proof.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
