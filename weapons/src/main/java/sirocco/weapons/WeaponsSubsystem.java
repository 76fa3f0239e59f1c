package sirocco.weapons;

import java.util.List;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Weapon;
import sirocco.core.event.Cause;
import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.weapons.fixture.Fixtures;

/** Runs every player's hands in slot order, then everything that they have set flying, and then the fixtures. */
public final class WeaponsSubsystem implements Subsystem {
    private final Match match;
    private Runnable tick = () -> {};

    public WeaponsSubsystem(Match match) {
        this.match = match;
    }

    @Override
    public String id() {
        return "weapons";
    }

    @Override
    public List<String> needs() {
        return List.of("physics", "player");
    }

    @Override
    public void start(Context context) {
        EventBus bus = context.bus();
        AttackTargets targets = new AttackTargets(match, bus);
        Activities activities = new Activities(bus);
        Blasts blasts = new Blasts(match, bus, targets);
        Fixtures fixtures = new Fixtures(match, bus, blast -> blasts.wound(blast, Cause.FIXTURE, 0));
        Bullets bullets = new Bullets(match, bus, targets, new BulletHits(match, bus, targets, blasts));
        Grenades grenades = new Grenades(match, bus, blasts, new Blinding(match, bus, targets));
        Inventory kit = new Inventory(match, activities);
        DroppedGuns droppedGuns = new DroppedGuns(match, bus, activities, kit);
        HandActions hands = new HandActions(
                match,
                activities,
                kit,
                droppedGuns,
                fixtures,
                new WallCheck(bus),
                new Trigger(match, bus, activities, bullets),
                new Throwing(match, activities, grenades),
                new Melee(match, bus, activities, targets, fixtures),
                new Casting(match, bus, activities, new SkillHits(match, bus, targets)));

        context.on(Topics.PLAYER_SPAWN, spawn -> kit.issue(match.state.player(spawn.actor)));
        context.on(Topics.PLAYER_REFIT, refit -> kit.refit(match.state.player(refit.actor)));
        context.on(Topics.PLAYER_ARM, arm -> kit.armOnly(match.state.player(arm.actor), arm.value));
        context.on(Topics.PLAYER_KILLED, kill -> droppedGuns.leave(match.state.player(kill.victim)));
        context.on(Topics.DROP_TAKEN, kit::pickUp);
        context.on(Topics.SHOP_SOLD, new Purchases(match, kit)::deliver);
        context.on(Topics.PLAYER_DOWNED, down -> hands.takeUp(match.state.player(down.actor), Weapon.Slot.SECONDARY));
        context.on(Topics.PLAYER_REVIVED, up -> hands.takeUp(match.state.player(up.actor), Weapon.Slot.PRIMARY));
        context.on(Topics.PLAYER_LEAVE, leave -> bullets.removeThoseOf(leave.actor));
        context.on(Topics.PLAYER_LEAVE, leave -> grenades.removeThoseOf(leave.actor));
        context.on(Topics.PLAYER_LEAVE, leave -> fixtures.disown(leave.actor));
        context.on(Topics.BULLET_IMPACT, fixtures::shot);
        context.on(Topics.EXPLOSION, fixtures::blasted);
        tick = () -> {
            droppedGuns.beginTick();
            hands.update();
            bullets.fly();
            grenades.fly();
            fixtures.update();
        };
    }

    @Override
    public void fixedUpdate() {
        tick.run();
    }
}
