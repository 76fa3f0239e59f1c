package sirocco.combat;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Definition;
import sirocco.core.content.Weapon;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Marker;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Angle;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.MatchState;
import sirocco.physics.CollisionWorld;

/** Twenty players in a small walled yard who press keys at random, but aim at each other. It uses every part of combat. */
final class Brawl {
    final MatchSetup setup;
    final CollisionWorld world;

    private final Xoshiro random;
    private final SealedTick tick = new SealedTick();
    private final Vec offset = new Vec();
    private final Vec eye = new Vec();

    Brawl(Mode mode, long seed, String data) {
        FiringRange range = new FiringRange()
                .data(data)
                .seed(seed)
                .rules(mode, 0, 0, seed % 2 == 0)
                .objective(0, 0, 500)
                .marker(Marker.Role.BOMB_SITE, 0, 0, 1000, -1)
                .marker(Marker.Role.FLAG_BASE, -500, 1100, 700, 0)
                .marker(Marker.Role.FLAG_BASE, 510, 1100, 700, 1);
        range.wall(Surface.CONCRETE, 1500, 100).wall(Surface.CONCRETE, -1600, 100);
        range.block(Surface.STONE, -1600, 0, -1600, -1500, 1500, 1600)
                .block(Surface.STONE, 1500, 0, -1600, 1600, 1500, 1600);
        range.block(Surface.WOOD, -800, 0, -610, 200, 250, -600).block(Surface.PLASTER, -200, 0, 600, 800, 110, 640);
        for (int i = 0; i < 24; i++) {
            range.spawn(-1320 + 240 * (i / 2), i % 2 == 0 ? 1300 : -1300, i % 2);
            Marker.Role side = i % 2 == 0 ? Marker.Role.ATTACKER_SPAWN : Marker.Role.DEFENDER_SPAWN;
            range.marker(side, -660 + 120 * (i / 2), i % 2 == 0 ? 300 : -300, 0, -1);
        }
        setup = range.open().simulation.setup();
        world = CollisionWorld.of(setup.level());
        random = new Xoshiro(seed);
    }

    Simulation simulation() {
        return FiringRange.simulation(setup, world);
    }

    /** The next tick for a state. With {@code churn} players also come, go and change teams. */
    SealedTick next(MatchState state, boolean churn) {
        tick.number = state.tick() + 1;
        tick.commands.clear();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            if (!state.player(slot).present()) {
                tick.commands.add(new Command.Join(slot, "P" + slot, Command.Join.ANY_TEAM, slot % 2 == 0, loadout()));
                tick.commands.add(new Command.ViewLag(slot, slot % 4 == 0 ? slot : 0));
            } else if (churn && random.nextInt(0, 2999) == 0) {
                tick.commands.add(
                        random.nextInt(0, 1) == 0
                                ? new Command.Leave(slot)
                                : new Command.SwitchTeam(slot, random.nextInt(0, 1)));
            } else if (churn && random.nextInt(0, 999) == 0) {
                tick.commands.add(new Command.Equip(slot, loadout()));
            } else if (random.nextInt(0, 19) == 0) {
                tick.inputs[slot] = input(state, slot);
            }
        }
        return tick;
    }

    private Loadout loadout() {
        Content content = setup.content();
        return new Loadout(
                any(content.weapons(Weapon.Slot.PRIMARY)),
                any(content.weapons(Weapon.Slot.SECONDARY)),
                any(content.skills()),
                any(content.skills()),
                List.of(any(content.attachments()), any(content.attachments())),
                List.of(any(content.attachments())));
    }

    private int any(List<? extends Definition> choices) {
        return choices.get(random.nextInt(0, choices.size() - 1)).id();
    }

    private long input(MatchState state, int slot) {
        state.player(random.nextInt(0, Config.MAX_PLAYERS - 1))
                .chest(offset)
                .subtract(state.player(slot).eye(eye));
        int buttons = random.nextInt(0, Input.GRENADE - 1) | (random.nextInt(0, 29) == 0 ? Input.GRENADE : 0);
        boolean works = setup.mode().oneLife() && random.nextInt(0, 1) == 0;
        return Input.of(
                Angle.yawOf(offset.x, offset.z),
                Angle.pitchOf(offset.x, offset.y, offset.z),
                random.nextInt(0, 2) == 0 ? random.nextInt(0, Input.DIRECTIONS) : Input.FORWARD,
                buttons,
                works ? Input.USE : random.nextInt(0, 5) == 0 ? random.nextInt(0, Input.LAST_ACTION) : Input.NO_ACTION);
    }
}
