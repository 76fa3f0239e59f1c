package sirocco.net.client;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.io.UserError;
import sirocco.core.level.NamedLevel;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Message;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.Zip;

/** The map and the data that the host sent last. Neither is trusted: each is checked as it is read. */
final class HostFiles {
    /** More than a level or the data files may be, so that their readers are the ones to say so. */
    static final int MAX_BYTES = 5 << 20;

    private final MatchResources own;
    private @Nullable NamedLevel map;
    private @Nullable Content content;
    private byte[] mapMessage = new byte[0];
    private byte[] dataMessage = new byte[0];

    HostFiles(MatchResources own) {
        this.own = own;
    }

    NamedLevel take(Message.MapLevel message) {
        try {
            map = new NamedLevel(message.name(), own.levelFrom(inflate(message.level())));
            mapMessage = message.toBytes();
            return map;
        } catch (IOException | Malformed e) {
            throw new UserError(
                    "its map " + message.name() + " is refused (" + e.getMessage() + "). Ask the host for another map.",
                    e);
        }
    }

    Content take(Message.Data message) {
        try {
            content = own.contentFrom(inflate(message.files()));
            dataMessage = message.toBytes();
            return content;
        } catch (Malformed e) {
            throw new UserError("its data files are damaged (" + e.getMessage() + "). Join again.", e);
        }
    }

    /** Tells a server which two these are, so that it need not send them again. */
    int checksum() {
        return Greeting.Caller.checksum(mapMessage, dataMessage);
    }

    boolean complete() {
        return map != null && content != null;
    }

    /** What a match that starts now is played with. */
    MatchResources resources() {
        if (map == null || content == null) {
            throw new Malformed("it came without its map or data");
        }
        return own.with(map, content);
    }

    private static byte[] inflate(byte[] packed) {
        return Zip.inflate(packed, MAX_BYTES).block(MAX_BYTES);
    }
}
