package sirocco.core.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import sirocco.core.io.UserError;

/** The text of one data file, under the name that messages give it. */
record Source(String name, String text) {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Old Windows tools end a file with this. */
    private static final String END_OF_FILE = "\u001A";

    /** Reads a file, or every data file in and below a folder, in order of name. */
    static List<Source> readAll(Path path, Findings findings) {
        List<Source> sources = new ArrayList<>();
        long total = 0;
        for (Path file : Files.isDirectory(path) ? filesIn(path, findings) : List.of(path)) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
                if (bytes.length > Limits.FILE_BYTES) {
                    findings.report(
                            SourcePosition.of(file.toString()),
                            "is larger than the limit of 1 MiB; split it into several files");
                    continue;
                }
                total += bytes.length;
                if (total > Limits.TOTAL_BYTES) {
                    findings.report(
                            SourcePosition.of(path.toString()),
                            "holds more than the limit of 4 MiB of data files; remove some");
                    return List.of();
                }
                sources.add(decode(file.toString(), bytes));
            } catch (IOException failure) {
                findings.report(
                        SourcePosition.of(file.toString()),
                        String.valueOf(UserError.cannot("read", file, failure).getMessage()));
            }
        }
        return sources;
    }

    /** Takes UTF-8, UTF-16 and UTF-32 with or without a mark, and reads what is none of them as Windows-1252. */
    static Source decode(String name, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notThatEncoding) {
            text = new String(
                    bytes, charset.equals(StandardCharsets.UTF_8) ? Charset.forName("windows-1252") : charset);
        }
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return new Source(name, text.substring(start, text.length() - (text.endsWith(END_OF_FILE) ? 1 : 0)));
    }

    /** JSON begins with an ASCII character, so its first bytes show the encoding even without a mark. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < Integer.BYTES) {
            return bytes.length == 2 && bytes[0] < 0 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        }
        if (bytes[0] == 0 && bytes[1] == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (bytes[2] == 0 && bytes[3] == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (bytes[0] == 0 || (bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes[1] == 0 || (bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    private static List<Path> filesIn(Path folder, Findings findings) {
        List<Path> files = new ArrayList<>();
        try {
            collect(folder, 0, files, findings);
        } catch (IOException failure) {
            throw UserError.cannot("read", folder, failure);
        }
        if (files.size() > Limits.FILES) {
            findings.report(
                    SourcePosition.of(folder.toString()),
                    "holds more than the limit of " + Limits.FILES + " data files; put several entries in one list");
            return List.of();
        }
        return files;
    }

    private static void collect(Path folder, int depth, List<Path> files, Findings findings) throws IOException {
        List<Path> children;
        try (Stream<Path> listed = Files.list(folder)) {
            children = listed.sorted(Comparator.comparing(Path::toString)).toList();
        }
        for (Path child : children) {
            String name = String.valueOf(child.getFileName()).toLowerCase(Locale.ROOT);
            if (name.startsWith(".") || files.size() > Limits.FILES || findings.full()) {
                continue;
            }
            if (!Files.isDirectory(child)) {
                if (name.matches(".*(?<!\\.schema)\\.jsonc?") && (Files.isRegularFile(child) || !Files.exists(child))) {
                    files.add(child);
                }
            } else if (depth < Limits.FOLDER_DEPTH) {
                collect(child, depth + 1, files, findings);
            } else {
                findings.report(
                        SourcePosition.of(child.toString()),
                        "lies deeper than the limit of " + Limits.FOLDER_DEPTH + " folders; move its files up");
            }
        }
    }
}
