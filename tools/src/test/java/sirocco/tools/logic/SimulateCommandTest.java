package sirocco.tools.logic;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class SimulateCommandTest {
    @Test
    void everyBotFightsWithTheSidearmAskedForAndTheSummaryCountsIt() throws IOException {
        JsonNode players = simulate("--weapon", "1011");

        assertThat(players)
                .allSatisfy(player -> assertThat(player.get("weapons").fieldNames())
                        .toIterable()
                        .isSubsetOf("1011"));
        assertThat(sum(players.findValues("1011"), "kills")).isPositive();
    }

    @Test
    void theWeaponsAddUpToAPlayersShotsAndHitsWhateverTheirAttachments() throws IOException {
        JsonNode players = simulate();

        assertThat(sum(players, "hits")).isPositive();
        for (JsonNode player : players) {
            JsonNode weapons = player.get("weapons");
            assertThat(weapons.fieldNames()).toIterable().allMatch(id -> id.startsWith("10"));
            assertThat(sum(weapons, "shots")).isEqualTo(player.get("shots").asInt());
            assertThat(sum(weapons, "hits")).isEqualTo(player.get("hits").asInt());
            assertThat(sum(weapons, "kills"))
                    .isLessThanOrEqualTo(player.get("kills").asInt());
        }
    }

    private static int sum(Iterable<JsonNode> objects, String field) {
        int sum = 0;
        for (JsonNode object : objects) {
            sum += object.get(field).asInt();
        }
        return sum;
    }

    private static JsonNode simulate(String... flags) throws IOException {
        StringWriter out = new StringWriter();
        String[] arguments = Stream.concat(Stream.of("--seed", "3", "--seconds", "20", "--json"), Stream.of(flags))
                .toArray(String[]::new);
        assertThat(new CommandLine(new SimulateCommand())
                        .setOut(new PrintWriter(out))
                        .execute(arguments))
                .isZero();
        return new ObjectMapper().readTree(out.toString()).get("players");
    }
}
