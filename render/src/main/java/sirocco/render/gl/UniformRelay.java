package sirocco.render.gl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites a program so that its vertex shader reads the uniform blocks, and hands their values to the fragment shader
 * as flat inputs. Mesa 22's llvmpipe fetches a uniform once for every pixel, in some 24 instructions for eight, but a
 * flat input in one. The values are the same, and the linker drops those that are not used.
 *
 * <p>A fragment shader asks for it with {@code #pragma relay}. Members of named blocks are relayed, and elements of
 * their arrays that are indexed by a plain number. All its inputs together must then fit in 128 floats.
 */
final class UniformRelay {
    private static final String REQUEST = "#pragma relay";
    private static final Pattern BLOCK = Pattern.compile("uniform \\w+ \\{([^}]*)} (\\w+);");
    private static final Pattern MEMBER = Pattern.compile("(?m)^\\s*(\\w+) (\\w+)(\\[.*?])?;");

    /** The type of each member, by its name with its block's. That of an array ends in a bracket. */
    private final Map<String, String> types = new HashMap<>();

    private final List<String> blocks = new ArrayList<>();
    private final List<String> blockFiles = new ArrayList<>();

    /** The type of each value that the fragment shader reads, by the words with which it does. */
    private final SortedMap<String, String> relayed = new TreeMap<>();

    private UniformRelay(ShaderSource fragment) {
        for (String file : fragment.files()) {
            for (Matcher block = BLOCK.matcher(ShaderSource.read(file)); block.find(); ) {
                blocks.add(block.group(2));
                blockFiles.add(file);
                for (Matcher member = MEMBER.matcher(block.group(1)); member.find(); ) {
                    types.put(
                            block.group(2) + "." + member.group(2) + (member.group(3) == null ? "" : "["),
                            member.group(1));
                }
            }
        }
    }

    static boolean isAskedFor(ShaderSource fragment) {
        return fragment.text().contains(REQUEST);
    }

    /** The two stages of a program, rewritten. */
    static List<ShaderSource> apply(String vertexPath, ShaderSource fragment, List<String> defines) {
        UniformRelay relay = new UniformRelay(fragment);
        ShaderSource receiver = relay.receiving(fragment);
        return List.of(relay.sending(ShaderSource.load(vertexPath, defines, relay.blockFiles)), receiver);
    }

    private ShaderSource receiving(ShaderSource fragment) {
        Pattern use = Pattern.compile("\\b((?:" + String.join("|", blocks) + ")\\.\\w+)(\\[\\d+])?");
        String text = use.matcher(fragment.text()).replaceAll(found -> {
            String type = types.get(found.group(1) + (found.group(2) == null ? "" : "["));
            if (type == null) {
                return found.group();
            }
            relayed.put(found.group(), type);
            return nameOf(found.group());
        });
        int firstFile = text.indexOf("#line");
        return fragment.withText(text.substring(0, firstFile) + declarations("in") + text.substring(firstFile));
    }

    private ShaderSource sending(ShaderSource vertex) {
        StringBuilder text = new StringBuilder(vertex.text().replace("void main()", "void ownMain()"))
                .append(declarations("out"))
                .append("void main() {\n    ownMain();\n");
        relayed.keySet().forEach(value -> text.append("    " + nameOf(value) + " = " + value + ";\n"));
        return vertex.withText(text.append("}\n").toString());
    }

    private String declarations(String direction) {
        StringBuilder text = new StringBuilder();
        relayed.forEach((value, type) -> text.append("flat " + direction + " " + type + " " + nameOf(value) + ";\n"));
        return text.toString();
    }

    private static String nameOf(String value) {
        return "relayed_" + value.replace('.', '_').replace('[', '_').replace("]", "");
    }
}
