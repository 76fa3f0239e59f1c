package sirocco.net.wire;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.input.PingKind;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;

/** The codes for engine-core's records. */
public final class Records {
    private static final int JOIN = 0;
    private static final int LEAVE = 1;
    private static final int EQUIP = 2;
    private static final int SWITCH_TEAM = 3;
    private static final int VIEW_LAG = 4;
    private static final int PLACE = 5;
    private static final int LOADING = 6;
    private static final int WARM_UP = 7;
    private static final int COUNT_DOWN = 8;
    private static final int PING = 9;

    private static final int BUY = 10;

    private static final int IPV6_BYTES = 16;
    private static final int LAST_MINUTE = 24 * 60;

    private Records() {}

    public static void write(BitWriter out, Loadout loadout) {
        out.signed(loadout.primary()).signed(loadout.secondary());
        out.signed(loadout.firstSkill()).signed(loadout.secondSkill());
        writeAttachments(out, loadout.primaryAttachments());
        writeAttachments(out, loadout.secondaryAttachments());
    }

    public static Loadout readLoadout(BitReader in) {
        return readLoadout(in, false);
    }

    private static Loadout readLoadout(BitReader in, boolean bare) {
        return new Loadout(
                in.signedInt(),
                in.signedInt(),
                in.signedInt(),
                in.signedInt(),
                bare ? List.of() : readAttachments(in),
                bare ? List.of() : readAttachments(in));
    }

    private static void writeAttachments(BitWriter out, List<Integer> ids) {
        out.number(ids.size());
        ids.forEach(out::signed);
    }

    private static List<Integer> readAttachments(BitReader in) {
        return Stream.generate(in::signedInt)
                .limit(in.number(Loadout.MAX_ATTACHMENTS))
                .toList();
    }

    public static void write(BitWriter out, MatchRules rules) {
        out.text(rules.mode().id()).number(rules.scoreLimit()).number(rules.timeLimitTicks());
        out.number(rules.friendlyFire() ? 1 : 0).number(rules.minuteOfDay());
        out.number(rules.weather().map(kind -> kind.ordinal() + 1).orElse(0));
        for (int team = 0; team < Config.TEAMS; team++) {
            out.choice(rules.difficultyOf(team));
        }
        out.number(rules.aimAssist() ? 1 : 0);
    }

    public static MatchRules readRules(BitReader in) {
        return new MatchRules(
                new Mode(in.text(ModeType.MAX_ID_LENGTH)),
                in.number(Integer.MAX_VALUE),
                in.number(Integer.MAX_VALUE),
                in.number(1) == 1,
                in.number(LAST_MINUTE),
                readWeather(in),
                List.of(in.choice(Difficulty.class), in.choice(Difficulty.class)),
                in.number(1) == 1);
    }

    public static void write(BitWriter out, InetSocketAddress address) {
        out.block(address.getAddress().getAddress()).bits(address.getPort(), Short.SIZE);
    }

    public static InetSocketAddress readAddress(BitReader in) {
        return new InetSocketAddress(readHost(in), in.small(Short.SIZE));
    }

    /** An address without a port. */
    public static InetAddress readHost(BitReader in) {
        try {
            return InetAddress.getByAddress(in.block(IPV6_BYTES));
        } catch (UnknownHostException e) {
            throw new Malformed("an address has the wrong length");
        }
    }

    private static Optional<WeatherKind> readWeather(BitReader in) {
        WeatherKind[] kinds = WeatherKind.values();
        int code = in.number(kinds.length);
        return code == 0 ? Optional.empty() : Optional.of(kinds[code - 1]);
    }

    static void write(BitWriter out, Command command) {
        out.number(command.slot());
        if (command instanceof Command.Join join) {
            out.number(JOIN).block(join.name().getBytes(StandardCharsets.UTF_8));
            write(out.signed(join.team()).flag(join.bot()), join.loadout());
        } else if (command instanceof Command.Leave) {
            out.number(LEAVE);
        } else if (command instanceof Command.Equip equip) {
            write(out.number(EQUIP), equip.loadout());
        } else if (command instanceof Command.SwitchTeam change) {
            out.number(SWITCH_TEAM).number(change.team());
        } else if (command instanceof Command.ViewLag lag) {
            out.number(VIEW_LAG).number(lag.ticks());
        } else if (command instanceof Command.Buy buy) {
            out.number(BUY).number(buy.ware());
        } else if (command instanceof Command.Place place) {
            out.number(PLACE)
                    .signed(place.x())
                    .signed(place.y())
                    .signed(place.z())
                    .signed(place.yaw());
        } else if (command instanceof Command.Ping ping) {
            out.number(PING).choice(ping.kind()).signed(ping.yaw()).signed(ping.pitch());
        } else if (command instanceof Command.Loading wait) {
            out.number(LOADING).flag(wait.loading());
        } else if (command instanceof Command.WarmUp warmUp) {
            out.number(WARM_UP).number(warmUp.ticks());
        } else if (command instanceof Command.CountDown countDown) {
            out.number(COUNT_DOWN).number(countDown.ticks());
        } else {
            throw new IllegalArgumentException(command + " has no code");
        }
    }

    static Command readCommand(BitReader in, int slots, boolean bareLoadouts) {
        int slot = in.number(slots - 1);

        return switch (in.number(BUY)) {
            case JOIN ->
                new Command.Join(
                        slot, in.text(Config.MAX_NAME_LENGTH), team(in), in.flag(), readLoadout(in, bareLoadouts));
            case BUY -> new Command.Buy(slot, in.number(SurvivalNumbers.Market.MAX_WARES - 1));
            case LEAVE -> new Command.Leave(slot);
            case EQUIP -> new Command.Equip(slot, readLoadout(in, bareLoadouts));
            case SWITCH_TEAM -> new Command.SwitchTeam(slot, in.number(Config.MAX_PLAYERS - 1));
            case VIEW_LAG -> new Command.ViewLag(slot, in.number(Config.MAX_VIEW_LAG));
            case LOADING -> new Command.Loading(slot, in.flag());
            case WARM_UP -> new Command.WarmUp(in.number(Command.WarmUp.OPEN));
            case COUNT_DOWN -> new Command.CountDown(in.number(Integer.MAX_VALUE));
            case PING -> new Command.Ping(slot, in.choice(PingKind.class), in.signedInt(), in.signedInt());
            default -> new Command.Place(slot, in.signedInt(), in.signedInt(), in.signedInt(), in.signedInt());
        };
    }

    private static int team(BitReader in) {
        return Fixed.clamp(in.signedInt(), Command.Join.ANY_TEAM, Config.MAX_PLAYERS - 1);
    }
}
