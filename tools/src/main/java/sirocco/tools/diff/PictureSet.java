package sirocco.tools.diff;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.UserError;
import sirocco.render.image.Raster;

/**
 * One side of a comparison: files by their paths within it. Paths keep a name's bytes where the locale cannot spell it,
 * so two such names never pass for one.
 */
final class PictureSet {
    /** What macOS, Windows, desktops, file servers and git leave in folders. */
    private static final Pattern LITTER = Pattern.compile(
            "\\._.*|__MACOSX|\\.AppleDouble|\\.Trash(es|-\\d+)?|\\.Spotlight-V100|\\.fseventsd|\\.TemporaryItems"
                    + "|\\$RECYCLE\\.BIN|System Volume Information|lost\\+found|\\.thumbnails|@eaDir|\\.git");

    private final SortedMap<Path, Path> files = new TreeMap<>();

    /** Why some of the files, which may be folders that hide more, cannot be opened. */
    private final Map<Path, UserError> obstacles = new TreeMap<>();

    private PictureSet() {}

    static PictureSet of(Path name, Path file) {
        PictureSet set = new PictureSet();
        set.files.put(name, file);
        return set;
    }

    static PictureSet of(Map<String, Path> files) {
        PictureSet set = new PictureSet();
        files.forEach((name, file) -> set.files.put(Path.of(name), file));
        return set;
    }

    /** The PNG files in a folder and under it, links followed. */
    static PictureSet in(Path folder) {
        PictureSet set = new PictureSet();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, set.new Gatherer(folder));
        } catch (IOException failure) {
            throw UserError.cannot("read", folder, failure);
        }
        return set;
    }

    /** A path within a set as text, with forward slashes on every system. A URI spells its bytes in any locale. */
    static String spell(Path name) {
        Path root = Path.of("").toAbsolutePath().getRoot();
        return root.toUri().relativize(root.resolve(name).toUri()).getPath().replaceFirst("/$", "");
    }

    /** Whether a path, which need not exist, is a folder or lies under it, by whatever links it is reached. */
    static boolean within(Path folder, Path path) {
        Path existing = path.toAbsolutePath();
        while (existing != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        try {
            return existing != null
                    && Files.exists(folder)
                    && existing.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException failure) {
            throw UserError.cannot("read", path, failure);
        }
    }

    /** Leaves out the other side of the comparison, where that is a sub-folder of this one. */
    static PictureSet in(Path folder, Path other) {
        boolean holdsOther = within(folder, other) && !within(other, folder);
        Path inner = other.toAbsolutePath().normalize();
        return in(folder)
                .without(file -> holdsOther && file.toAbsolutePath().normalize().startsWith(inner));
    }

    PictureSet without(Predicate<Path> leftOut) {
        files.values().removeIf(leftOut);
        return this;
    }

    SortedMap<Path, Path> files() {
        return files;
    }

    /** Null where the set has no such file. */
    @Nullable
    Raster read(Path name) {
        UserError obstacle = obstacles.get(name);
        if (obstacle != null) {
            throw obstacle;
        }
        Path file = files.get(name);
        return file == null ? null : Raster.read(file);
    }

    private final class Gatherer extends SimpleFileVisitor<Path> {
        private final Path root;

        Gatherer(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isLitter(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(".png") && !isLitter(file)) {
                files.put(root.relativize(file), file);
                if (attributes.isOther()) {
                    obstruct(file, new UserError("Cannot read " + file + ": it is a pipe or a device. Remove it."));
                }
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
            if (file.equals(root)) {
                throw failure;
            }
            // A link back to a folder above leads only to files that are gathered anyway.
            if (!(failure instanceof FileSystemLoopException) && !isLitter(file)) {
                obstruct(file, UserError.cannot("read", file, failure));
            }
            return FileVisitResult.CONTINUE;
        }

        private void obstruct(Path file, UserError why) {
            files.put(root.relativize(file), file);
            obstacles.put(root.relativize(file), why);
        }

        private boolean isLitter(Path path) {
            return !path.equals(root)
                    && LITTER.matcher(path.getFileName().toString()).matches();
        }
    }
}
