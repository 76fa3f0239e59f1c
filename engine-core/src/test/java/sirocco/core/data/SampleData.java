package sirocco.core.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Data files that several tests start from. */
final class SampleData {
    static final String CHARGE = """
            { "skill_id": 40107,
              "cast": { "type": "direction", "range": 600, "cd": 9000 },
              "phases": [
                { "type": "windup", "duration": 250, "cancelable": false },
                { "type": "dash", "distance": 350, "duration": 150 },
                { "type": "hit", "shape": "capsule", "radius": 90, "length": 200,
                  "damage": [40, 60], "on_hit": ["stun:500", "apply_buff:2001"] } ] }
            """;

    private SampleData() {}

    static Path save(Path folder, String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
