package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.admin.Administrator;
import sirocco.app.admin.Answer;
import sirocco.app.admin.BanFile;
import sirocco.app.admin.ResultsFolder;
import sirocco.app.cli.Output;
import sirocco.app.cli.SummaryReport;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Timing;
import sirocco.net.server.Server;
import sirocco.net.server.ServerControl;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** What the console's and the socket's commands do to a server, and what it keeps in its home. */
class AdminTest extends Party {
    private final MatchResources arena = NetYard.plain();
    private final List<BanFile> banFiles = new ArrayList<>();

    @TempDir
    Path home;

    @AfterEach
    void stopWatching() {
        banFiles.forEach(BanFile::close);
    }

    @Test
    void statusListsEachMatchAndAPersonIsFoundByNameInWhicheverTheyAre() {
        Managed server = manage(2, NetYard.options(1));
        BenchClient first = server.join(1, "Ada");
        BenchClient second = server.join(2, "Ada");
        BenchClient bo = server.join(2, "Bo\u200b B");

        JsonNode matches = server.status().get("matches");
        assertThat(matches.findValuesAsText("map")).containsExactly("yard", "yard");
        assertThat(matches.findValuesAsText("mode")).containsExactly("tdm", "tdm");
        assertThat(matches.at("/1/players").findValuesAsText("name")).hasSize(3).startsWith("Ada", "Bo\u200b B");
        assertThat(server.say("kick " + matches.at("/1/players/2/name").asText())
                        .error())
                .contains("is a bot");
        assertThat(server.say("kick Ada").error()).contains("Ada in match 1 or Ada in match 2");
        assertThat(server.say("match 3 kick Ada").error()).contains("no match 3");
        assertThat(server.say("kick Cyril").error()).startsWith("Nobody here is called \"Cyril\"");

        server.does("match 2 kick ada");
        server.does("kick \"bo b\"");
        assertThat(Stream.of(second, bo).map(gone -> endingOf(gone).reason())).containsOnly(Ending.Reason.KICKED);
        assertThat(first.playing()).isTrue();
    }

    @Test
    void everyoneHearsTheServerAndNobodyAMutedPlayer() {
        Managed server = manage(2, NetYard.options(0));
        BenchClient ada = server.join(1, "Ada");
        BenchClient bo = server.join(2, "Bo");
        List<ChatLine> adaHears = chatOf(ada);
        List<ChatLine> boHears = chatOf(bo);

        server.does("say Pizza is here");
        server.does("mute Bo");
        bo.ask(new Request.Say("rude", false));
        party.run(0.2);

        assertThat(adaHears)
                .extracting(line -> line.speaker() + ": " + line.text())
                .containsExactly("Server: Pizza is here");
        assertThat(boHears).extracting(ChatLine::text).contains("Pizza is here").doesNotContain("rude");
    }

    @Test
    void aBanOutlastsTheServerReachesOthersInItsHomeAndCanBeLifted() {
        Managed server = manage(1, NetYard.options(0));
        Managed neighbour = manage(1, NetYard.options(0));
        BenchClient bo = server.join(1, "Bo");

        server.does("ban Bo");
        assertThat(endingOf(bo).reason()).isEqualTo(Ending.Reason.BANNED);
        server.hosted.server().close();
        Managed restarted = manage(1, NetYard.options(0));
        assertThat(endingOf(bo.join(restarted.hosted.address(), "Other")).reason())
                .isEqualTo(Ending.Reason.BANNED);
        neighbour.does("ban 192.0.2.9");
        assertThat(restarted.does("bans"))
                .isEqualTo("Bo (" + bo.computer.address().getHostAddress() + ")\n192.0.2.9");

        neighbour.does("unban bo");
        assertThat(restarted.does("bans")).isEqualTo("192.0.2.9");
        awaitPlay(bo.join(restarted.hosted.address(), "Bo"));
        assertThat(restarted.say("unban Bo").error()).startsWith("There is no ban on \"Bo\"");
    }

    @Test
    void aBanListOfTheFirstFormatIsReadAndOneWithAMistakeIsNeverOverwritten() throws IOException {
        Path file =
                Files.copy(Path.of("src/test/resources/sirocco/baseline/net/bans-v1.json"), home.resolve("bans.json"));
        Managed server = manage(1, NetYard.options(0));
        assertThat(server.does("bans")).isEqualTo("Zoë (10.0.0.2)\nfd00:0:0:0:0:0:0:7");

        String damaged = "{\"bans\": [{\"address\": \"example.invalid\"}]}";
        Files.writeString(file, damaged);

        assertThat(server.say("ban 192.0.2.9").error()).contains("only until the server ends", "bans.json:1");
        assertThat(server.does("bans").lines()).hasSize(3);
        assertThat(file).hasContent(damaged);
        assertThatThrownBy(() -> manage(1, NetYard.options(0))).hasMessageContaining("an address in numbers");
    }

    @Test
    void mapModeAndRestartTakeEffectAtOnceAndAddUp() {
        Managed server = manage(1, NetYard.options(0));
        assertThat(server.does("map hall")).isEqualTo("Now playing tdm on hall");
        BenchClient ada = server.join(1, "Ada");

        assertThat(server.say("mode dom").error()).contains("needs objectives");
        assertThat(server.say("mode cft").error()).contains("There is no mode");
        assertThat(server.say("map nowhere").error()).contains("There is no map");
        assertThat(server.hosted.server().summaries()).isEmpty();
        assertThat(server.does("map zone")).isEqualTo("Now playing tdm on zone");
        assertThat(server.does("mode DOM")).isEqualTo("Now playing dom on zone");
        assertThat(server.does("restart")).isEqualTo("Now playing dom on zone");
        party.run(1);

        assertThat(played(server)).containsExactly("tdm hall", "tdm zone", "dom zone");
        assertThat(ada.snapshot().setup.rules().mode()).isEqualTo(Mode.DOM);
        assertThat(ada.status.graph.desyncs).isZero();
    }

    @Test
    void aRotationGoesOnAfterTheMatchThatWasAskedFor() {
        MatchOptions brief = NetYard.options(1, NetYard.lasting(1));
        Managed server = manage(1, brief, brief.withMap("hall"));
        party.run(0.1);

        server.does("map zone");
        party.runUntil(() -> server.hosted.server().summaries().size() == 4, 60);

        assertThat(played(server)).containsExactly("tdm yard", "tdm zone", "tdm hall", "tdm yard");
    }

    @Test
    void everyResultIsOnDiskAndTheOldestLeaveTheServersMemory() throws IOException {
        Server server = manage(1, NetYard.options(2, NetYard.lasting(1))).hosted.server();
        ResultsFolder results = new ResultsFolder(home.resolve("results"), () -> {});
        server.tellOfMatches(results);
        party.runUntil(() -> server.summaries().size() == 1, 60);
        Summary first = server.summaries().get(0);
        while (server.figures().finishedMatches() < 258) {
            party.run(0.11);
            server.order(1, new Request.Restart());
        }
        results.close();

        assertThat(server.summaries()).hasSize(256).doesNotContain(first);
        assertThat(results.first(2)).hasSize(2).startsWith(SummaryReport.of(first));
        try (Stream<Path> files = Files.list(home.resolve("results"))) {
            List<JsonNode> all = files.sorted().map(AdminTest::read).toList();
            assertThat(all).hasSize(258);
            assertThat(all.get(0).fieldNames())
                    .toIterable()
                    .contains("format", "match", "ended", "winner", "teams", "players", "hash");
            assertThat(all.subList(0, 2).stream()
                            .map(result -> result.get("finished").asBoolean()))
                    .containsExactly(true, false);
        }
    }

    private static JsonNode read(Path file) {
        try {
            return new ObjectMapper().readTree(file.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Stream<String> played(Managed server) {
        return server.hosted.server().summaries().stream().map(summary -> summary.mode() + " " + summary.map());
    }

    private Managed manage(int matches, MatchOptions... rotation) {
        return new Managed(party.serve(arena, List.of(rotation), "", matches, null));
    }

    private final class Managed {
        final LanParty.Hosted hosted;
        private final Administrator admin;

        Managed(LanParty.Hosted hosted) {
            this.hosted = hosted;
            ServerControl control = new ServerControl(hosted.server());
            BanFile bans = new BanFile(home.resolve("bans.json"), control);
            banFiles.add(bans);
            admin = new Administrator(control, bans);
        }

        BenchClient join(int match, String name) {
            return awaitPlay(party.seat(arena, NEAR, 60)
                    .ask(new Request.Join(hosted.address(), "", match, false, NetYard.player(name))));
        }

        /** The command waits on a thread of its own, as it does in a server, while the party's time creeps on. */
        Answer say(String line) {
            CompletableFuture<Answer> answer = CompletableFuture.supplyAsync(() -> admin.answer(line));
            while (!answer.isDone()) {
                party.run(0.001);
                LockSupport.parkNanos(Timing.MILLISECOND);
            }
            return answer.join();
        }

        String does(String line) {
            Answer answer = say(line);
            assertThat(answer.error()).isNull();
            return answer.text();
        }

        JsonNode status() {
            try {
                return new ObjectMapper().readTree(Output.toJson(say("status").result()));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
