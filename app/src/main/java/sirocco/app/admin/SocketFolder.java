package sirocco.app.admin;

import java.io.IOException;
import java.net.ConnectException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The folder in a home where each running server has a socket, {@code PORT-ID.sock}. Only its owner can enter it. */
final class SocketFolder {
    /** The longest path to a socket that every system takes. */
    private static final int MAX_PATH_BYTES = 100;

    private static final int ID_DIGITS = 8;

    private final Path folder;

    private interface SocketUse<T> {
        T apply(UnixDomainSocketAddress address) throws IOException;
    }

    SocketFolder(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /** A new name. Servers on different addresses, or in different containers, may have the same port. */
    Path socketFor(int port) {
        return folder.resolve(port + "-" + UUID.randomUUID().toString().substring(0, ID_DIGITS) + ".sock");
    }

    static int portOf(Path socket) {
        return Integer.parseInt(socket.getFileName().toString().split("-")[0]);
    }

    /** The sockets at which a server listens. Those that a killed one left behind are removed. */
    List<Path> living() throws IOException {
        if (Files.notExists(folder) || Files.isRegularFile(folder)) {
            return List.of();
        }
        List<Path> sockets;
        try (Stream<Path> files = Files.list(folder)) {
            sockets = files.filter(file -> file.getFileName().toString().matches("[0-9]{1,5}-[0-9a-f]+\\.sock"))
                    .sorted()
                    .toList();
        }
        List<Path> living = new ArrayList<>();
        for (Path socket : sockets) {
            try (SocketChannel probe = connect(socket)) {
                living.add(socket);
            } catch (ConnectException nobody) {
                Files.deleteIfExists(socket);
            } catch (IOException failure) {
                if (Files.exists(socket)) {
                    throw failure;
                }
            }
        }
        return living;
    }

    SocketChannel connect(Path socket) throws IOException {
        return at(socket, SocketChannel::open);
    }

    ServerSocketChannel listen(Path socket) throws IOException {
        keepToOwner(Files.createDirectories(folder).toRealPath(), "rwx------");
        living();
        ServerSocketChannel channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            at(socket, channel::bind);
            if (Files.getFileAttributeView(socket, PosixFileAttributeView.class) != null) {
                keepToOwner(socket, "rw-------");
            }
            return channel;
        } catch (IOException failure) {
            channel.close();
            Files.deleteIfExists(socket);
            throw failure;
        }
    }

    /** A path that is too long for a socket is reached through a link in a private temporary folder. */
    private <T> T at(Path socket, SocketUse<T> use) throws IOException {
        if (socket.toString().getBytes(StandardCharsets.UTF_8).length <= MAX_PATH_BYTES) {
            return use.apply(UnixDomainSocketAddress.of(socket));
        }
        Path shortcut = Files.createTempDirectory(null);
        Path link = shortcut.resolve("s");
        try {
            return use.apply(UnixDomainSocketAddress.of(
                    Files.createSymbolicLink(link, folder).resolve(socket.getFileName())));
        } finally {
            Files.deleteIfExists(link);
            Files.deleteIfExists(shortcut);
        }
    }

    private static void keepToOwner(Path path, String permissions) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        AclFileAttributeView acl = Files.getFileAttributeView(path, AclFileAttributeView.class);
        if (posix != null) {
            Set<PosixFilePermission> wanted = PosixFilePermissions.fromString(permissions);
            posix.setPermissions(wanted);
            // Some file systems take any permissions and keep none.
            if (wanted.equals(posix.readAttributes().permissions())) {
                return;
            }
        } else if (acl != null) {
            acl.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(acl.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                    .build()));
            return;
        }
        throw new IOException("this file system cannot keep other users out");
    }
}
