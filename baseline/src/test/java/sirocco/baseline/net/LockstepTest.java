package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.level.Level;
import sirocco.core.session.ChatLine;
import sirocco.core.state.MatchState;
import sirocco.core.state.Score;
import sirocco.net.match.MatchResources;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;
import sirocco.tools.bench.MouseHand;
import sirocco.world.Maps;

/** Every client's confirmed state is the server's, whatever the link does. */
class LockstepTest extends Party {
    @Test
    void twentyClientsOnARoughLinkAgreeWithTheServerOnEveryTickOfAMinute() {
        playOnARoughLink(60);
    }

    @Test
    @Tag("soak")
    void twentyClientsOnARoughLinkAgreeWithTheServerOnEveryTickOfAnHour() {
        playOnARoughLink(3600);
    }

    @Test
    void aCorruptedClientIsFoundWithinThirtyTicksNamesTheFieldAndPlaysOn(@TempDir Path home) throws IOException {
        NetYard server = new NetYard();
        NetYard client = new NetYard();
        String address = serve(server.arena(), NetYard.options(3)).address();
        BenchClient ada = awaitPlay(party.seat(client.arena(), party.lan.attach(Conditions.ROUGH), 60, home)
                .playedBy(new MouseHand(1))
                .join(address, "Ada"));
        List<ChatLine> chat = chatOf(ada);
        MatchState confirmed = client.copies.get(0).state();
        party.run(2);

        int corruptedAt = confirmed.tick();
        confirmed.player(1).score.add(Score.ASSISTS, 1000);
        party.run(3);

        Matcher warning = Pattern.compile(
                        "after tick (\\d+).*score\\[1]\\.assists: 100\\d != \\d .*Both states are in (.*)")
                .matcher(chat.get(0).text());
        assertThat(warning.find()).as(chat.toString()).isTrue();
        assertThat(Integer.parseInt(warning.group(1))).isBetween(corruptedAt, corruptedAt + 30);
        assertThat(Files.readString(Path.of(warning.group(2))))
                .containsPattern("score\\[1]\\.assists 100\\d \\d \\*")
                .contains("match[0].seed 7 7\n");
        assertThat(confirmed.player(1).score.get(Score.ASSISTS)).isLessThan(1000);
        assertThat(confirmed.tick()).isGreaterThan(server.truth().tick() - 40);
        assertThat(ada.net.summary().orElseThrow().net().desyncs()).isEqualTo(1);
        assertThat(ada.playing()).isTrue();
    }

    @Test
    void aTickTooLargeForAPacketStillArrives() {
        NetYard yard = new NetYard().puppets((state, tick) -> {
            for (int slot = 1; tick.number == 200 && slot < Config.MAX_PLAYERS; slot++) {
                tick.commands.add(new Command.Join(slot, "語".repeat(22) + slot, -1, true, Loadout.DEFAULT));
            }
        });
        BenchClient ada =
                join(yard.arena(), serve(yard.arena(), NetYard.options(0)).address(), "Ada", Conditions.ROUGH);
        party.run(3);

        assertThat(ada.snapshot().confirmed.player(19).name()).isEqualTo("語".repeat(22) + 19);
        assertThat(ada.status.graph.desyncs).isZero();
    }

    private void playOnARoughLink(int seconds) {
        long[] hashes = new long[(seconds + 1) * Config.TICK_RATE];
        int[] compared = new int[1];
        Level street = Maps.market();
        NetYard server = new NetYard().tweak(match -> hashes[match.state.tick()] = match.state.hash());
        NetYard clients = new NetYard().tweak(match -> {
            if (!match.predicting()) {
                assertThat(match.state.hash() == hashes[match.state.tick()]).isTrue();
                compared[0]++;
            }
        });
        LanParty.Hosted hosted = serve(new MatchResources(server, street, DataFiles.builtIn()), NetYard.options(20));
        MatchResources arena = new MatchResources(clients, street, DataFiles.builtIn());
        List<BenchClient> stations = IntStream.range(0, Config.MAX_PLAYERS)
                .mapToObj(i -> party.seat(arena, Conditions.ROUGH, 60)
                        .playedBy(new MouseHand(i))
                        .join(hosted.address(), "Player " + i))
                .toList();
        party.run(seconds);

        for (BenchClient station : stations) {
            assertThat(station.playing()).as("%s", station.status.ending).isTrue();
            assertThat(tickOf(station)).isGreaterThan(server.truth().tick() - 60);
            assertThat(station.status.graph.desyncs).isZero();
            assertThat(station.status.graph.reconnects).isZero();
            assertThat(station.status.graph.pingMillis).isBetween(135, 165);
            assertThat(station.status.graph.loss).isBetween(0.03f, 0.2f);
            assertThat(self(station).score.get(Score.SHOTS)).isPositive();
        }
        assertThat(compared[0]).isGreaterThan(Config.MAX_PLAYERS * (seconds - 3) * Config.TICK_RATE);
        assertThat(hosted.server().figures().rejectedPackets()).isZero();
    }
}
