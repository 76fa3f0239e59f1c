package sirocco.core.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorsTest {
    @Test
    void xoshiroGivesTheKnownAnswers() throws IOException {
        for (JsonNode vector : vectors("xoshiro128")) {
            long seed = vector.get("seed").asLong();
            Xoshiro dice = new Xoshiro(seed);
            assertDraws(vector.get("u32"), new Xoshiro(seed)::nextU32);
            assertDraws(vector.get("int_1_6"), () -> dice.nextInt(1, 6));
            assertDraws(vector.get("fork_u32"), new Xoshiro(seed).fork()::nextU32);
        }
    }

    @Test
    void lehmerGivesTheKnownAnswers() throws IOException {
        for (JsonNode vector : vectors("lehmer")) {
            AtomicLong state = new AtomicLong(vector.get("seed").asLong());
            assertDraws(vector.get("next"), () -> state.updateAndGet(Lehmer::next));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 0xfffffffaL, 0xfffffffbL, 0xffffffffL})
    void noSeedStopsLehmer(long seed) {
        assertThat(Lehmer.next(Lehmer.start(seed))).isPositive();
    }

    @Test
    void shapedDrawsHaveTheirDistributions() {
        Xoshiro random = new Xoshiro(7);
        int draws = 20_000;
        double variance = 0;
        double discSquares = 0;
        for (int i = 0; i < draws; i++) {
            variance += Math.pow(random.gauss(), 2) / draws;
            discSquares += random.disc(new Vector2f()).lengthSquared() / draws;
            assertThat(random.range(2, 3)).isBetween(2f, 3f);
        }
        assertThat(variance).isCloseTo(1, within(0.04));
        assertThat(discSquares).isCloseTo(0.5, within(0.01));
    }

    private static JsonNode vectors(String generator) throws IOException {
        try (InputStream file = GeneratorsTest.class.getResourceAsStream("/rng-vectors.json")) {
            JsonNode vectors = new ObjectMapper().readTree(file).get(generator);
            assertThat(vectors.size()).isEqualTo(3);
            return vectors;
        }
    }

    private static void assertDraws(JsonNode expected, LongSupplier generator) {
        for (JsonNode value : expected) {
            assertThat(generator.getAsLong()).isEqualTo(value.asLong());
        }
    }
}
