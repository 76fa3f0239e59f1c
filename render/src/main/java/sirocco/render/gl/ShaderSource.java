package sirocco.render.gl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One stage of a program as the driver sees it: a version line, the defines, and the file with its includes in place.
 *
 * @param files the files that went into it; the driver's messages name them by their place in this list
 */
public record ShaderSource(String path, String text, List<String> files) {
    private static final String ROOT = "/sirocco/render/shaders/";
    private static final Pattern INCLUDE = Pattern.compile("\\s*#include\\s+\"(.+)\"\\s*");

    /** Reads a shader. Its path and those of its includes start at the shader folder; a file is included once. */
    public static ShaderSource load(String path, List<String> defines) {
        return load(path, defines, List.of());
    }

    /** The same, with more files after its end. */
    static ShaderSource load(String path, List<String> defines, List<String> moreFiles) {
        StringBuilder text = new StringBuilder("#version 410 core\n");
        defines.forEach(define -> text.append("#define ").append(define).append('\n'));
        List<String> files = new ArrayList<>();
        append(path, text, files);
        for (String file : moreFiles) {
            if (!files.contains(file)) {
                append(file, text, files);
            }
        }
        return new ShaderSource(path, text.toString(), List.copyOf(files));
    }

    ShaderSource withText(String rewritten) {
        return new ShaderSource(path, rewritten, files);
    }

    private static void append(String path, StringBuilder text, List<String> files) {
        int file = files.size();
        files.add(path);
        text.append("#line 1 ").append(file).append('\n');
        List<String> lines = read(path).lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            Matcher include = INCLUDE.matcher(lines.get(line));
            if (include.matches()) {
                if (!files.contains(include.group(1))) {
                    append(include.group(1), text, files);
                }
                text.append("#line ").append(line + 2).append(' ').append(file).append('\n');
            } else {
                text.append(lines.get(line)).append('\n');
            }
        }
    }

    static String read(String path) {
        try (InputStream stream = ShaderSource.class.getResourceAsStream(ROOT + path)) {
            if (stream == null) {
                throw new IllegalArgumentException("There is no shader " + ROOT + path);
            }
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
