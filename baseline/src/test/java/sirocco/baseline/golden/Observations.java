package sirocco.baseline.golden;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import sirocco.app.cli.Cli;
import sirocco.app.cli.StandardOutput;
import sirocco.app.wiring.Simulations;
import sirocco.core.bus.Topic;
import sirocco.core.event.MatchEvent;
import sirocco.core.session.Request;
import sirocco.core.session.Timeline;
import sirocco.core.vocabulary.Topics;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;
import sirocco.tools.logic.VerifyCommand;
import sirocco.tools.review.ReviewCommand;

/** What this build makes of a replay, as the JSON that is stored beside a golden one. */
final class Observations {
    static final ObjectMapper JSON = new ObjectMapper();

    /** The events that the first release showed. A topic that is added later may go on the end. */
    private static final List<Topic<? extends MatchEvent>> TOPICS = List.of(
            Topics.WEAPON_FIRE,
            Topics.WEAPON_ACTION,
            Topics.BULLET_IMPACT,
            Topics.GRENADE_BOUNCE,
            Topics.EXPLOSION,
            Topics.SKILL_PHASE,
            Topics.DAMAGE_DEALT,
            Topics.PLAYER_KILLED,
            Topics.PLAYER_FOOTSTEP,
            Topics.PLAYER_JUMP,
            Topics.PLAYER_LAND,
            Topics.PLAYER_SLIDE,
            Topics.PLAYER_MANTLE,
            Topics.PLAYER_SPAWN,
            Topics.PLAYER_JOIN,
            Topics.PLAYER_LEAVE,
            Topics.BUFF_APPLIED,
            Topics.DROP_TAKEN,
            Topics.ZONE_CAPTURED,
            Topics.MATCH_OVER);

    /** Per cent of the way through: backward and forward, near and far, and past both ends. */
    private static final List<Integer> SEEKS = List.of(-10, 50, 37, 38, 90, 10, 62, 61, 25, 110, 75);

    private static final int PATIENCE_SECONDS = 60;

    private Observations() {}

    static JsonNode verify(Path replay) throws IOException {
        return run(new VerifyCommand(), replay).without("replay");
    }

    /** The command's result, and each player's row of the page's scoreboard. */
    static JsonNode review(Path replay, Path page) throws IOException {
        ObjectNode result = run(new ReviewCommand(), replay, "--out", page).without("page");
        String html = Files.readString(page);
        List<String> headings = contents("th", html);
        List<String> rows = contents("tr", html);
        ArrayNode scoreboard = result.putArray("scoreboard");
        for (String row : rows.subList(1, rows.size())) {
            ObjectNode player = scoreboard.addObject();
            List<String> cells = contents("td", row);
            for (int i = 0; i < cells.size(); i++) {
                player.put(
                        headings.get(i), cells.get(i).replaceAll("<[^>]*>", "").strip());
            }
        }
        return result;
    }

    /** Plays the replay through in the viewer, and then seeks about in it. */
    static JsonNode viewer(Path replay) {
        try (LanParty party = new LanParty(1)) {
            BenchClient viewer = party.seat(new Simulations().arena(null), Conditions.PERFECT, 60);
            Timeline timeline = viewer.status.timeline;
            Map<String, EventDigest> events = new TreeMap<>();
            for (Topic<? extends MatchEvent> topic : TOPICS) {
                viewer.bus.on(
                        topic,
                        event -> events.computeIfAbsent(topic.name(), name -> new EventDigest())
                                .add(event));
            }
            viewer.ask(new Request.Watch(replay, 0)).ask(new Request.Speed(Request.Speed.FASTEST));
            await(
                    party,
                    viewer,
                    () -> viewer.playing()
                            && timeline.tick == timeline.lastTick
                            && timeline.indexedTick == timeline.lastTick);

            ObjectNode seen = JSON.createObjectNode()
                    .put("first_tick", timeline.firstTick)
                    .put("last_tick", timeline.lastTick)
                    .put("hash", hashOf(viewer))
                    .put("kills_marked", timeline.kills.size())
                    .put("damage", timeline.damage);
            ObjectNode heard = seen.putObject("events");
            events.forEach((name, digest) -> heard.put(name, digest.toString()));
            seek(party, viewer, seen.putArray("seeks"));
            return seen;
        }
    }

    private static void seek(LanParty party, BenchClient viewer, ArrayNode seeks) {
        Timeline timeline = viewer.status.timeline;
        viewer.ask(new Request.Pause(true));
        for (int percent : SEEKS) {
            int asked = timeline.firstTick + (timeline.lastTick - timeline.firstTick) * percent / 100;
            viewer.ask(new Request.Seek(asked));
            party.run(0.1);
            seeks.addObject().put("asked", asked).put("tick", timeline.tick).put("hash", hashOf(viewer));
        }
    }

    private static void await(LanParty party, BenchClient viewer, BooleanSupplier goal) {
        if (!party.runUntil(goal, PATIENCE_SECONDS)) {
            throw new AssertionError("The viewer stopped at tick " + viewer.status.timeline.tick + ": "
                    + viewer.status.timeline.damage + " " + viewer.status.ending);
        }
    }

    private static String hashOf(BenchClient viewer) {
        return HexFormat.of().toHexDigits(viewer.snapshot().confirmed.hash());
    }

    private static ObjectNode run(Object command, Object... arguments) throws IOException {
        List<String> line = Stream.concat(Stream.of(arguments).map(Object::toString), Stream.of("--json"))
                .toList();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int status = Cli.run(new CommandLine(command), line, new StandardOutput(out, line), Throwable::printStackTrace);
        ObjectNode result = (ObjectNode) JSON.readTree(out.toByteArray());
        if (status != Cli.SUCCESS) {
            throw new AssertionError(
                    "Exit status " + status + ": " + result.path("error").asText());
        }
        return result;
    }

    private static List<String> contents(String tag, String html) {
        return Pattern.compile("<" + tag + "\\b[^>]*>(.*?)</" + tag + ">", Pattern.DOTALL)
                .matcher(html)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** How many events of a topic there were, and a hash of who caused each and where. The state holds neither. */
    private static final class EventDigest {
        private int count;
        private int hash;

        void add(MatchEvent event) {
            count++;
            hash = 31 * hash
                    + List.of(event.actor, event.counter, event.point.x, event.point.y, event.point.z)
                            .hashCode();
        }

        @Override
        public String toString() {
            return count + " #" + HexFormat.of().toHexDigits(hash);
        }
    }
}
