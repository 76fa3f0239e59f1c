package sirocco.core.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.content.BuffType;
import sirocco.core.content.Content;
import sirocco.core.content.OnHit;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;
import sirocco.core.math.Fixed;
import sirocco.core.query.Overlap;

class BuiltInDataTest {
    private final Content content = DataFiles.builtIn();

    @Test
    void everyModelHasAGunWithARecoilPatternOfItsOwn() {
        assertThat(content.weapons()).extracting(Weapon::model).containsExactlyInAnyOrder(Weapon.Model.values());
        assertThat(content.weapons())
                .extracting(weapon -> weapon.recoil().pattern())
                .doesNotHaveDuplicates();
    }

    @Test
    void theSkillsUseEveryCastShapeAndBuff() {
        List<Phase.Hit> hits = content.skills().stream()
                .flatMap(skill -> skill.phases().stream())
                .filter(Phase.Hit.class::isInstance)
                .map(Phase.Hit.class::cast)
                .toList();
        List<BuffType.Kind> buffs = hits.stream()
                .flatMap(hit -> hit.onHit().stream())
                .filter(effect -> effect.kind() == OnHit.Kind.APPLY_BUFF || effect.kind() == OnHit.Kind.STUN)
                .map(effect ->
                        effect.kind() == OnHit.Kind.STUN ? content.tuning().stunBuff() : effect.value())
                .map(id -> content.buff(id).kind())
                .toList();

        assertThat(content.skills())
                .hasSizeGreaterThanOrEqualTo(6)
                .extracting(Skill::cast)
                .contains(Skill.Cast.values());
        assertThat(hits)
                .filteredOn(hit -> hit.target() == Phase.Target.ENEMIES)
                .extracting(Phase.Hit::shape)
                .contains(Overlap.Shape.values());
        assertThat(buffs).contains(BuffType.Kind.values());
        assertThat(content.buff(2001).kind()).isEqualTo(BuffType.Kind.SLOW);
    }

    @Test
    void aSkillTellsABotHowToUseIt() {
        assertThat(content.skill(40107).reach()).isEqualTo(Fixed.of(6));
        assertThat(content.skill(40107).dashDistance()).isEqualTo(Fixed.centimetres(350));
        assertThat(content.skill(40103).reach()).isEqualTo(Fixed.of(25));
        assertThat(content.skill(40101).hostile()).isFalse();
        assertThat(content.skill(40101).heals()).isTrue();
    }

    @Test
    void aWishThatCannotBeMetGetsTheDefaults() {
        assertThat(content.resolve(Loadout.DEFAULT)).isEqualTo(new Loadout(1001, 1003, 40107, 40101));
        assertThat(content.resolve(new Loadout(1003, 1005, 40101, 40101)))
                .isEqualTo(new Loadout(1001, 1003, 40101, 40107));
        assertThat(content.resolve(new Loadout(1004, 7, 9, 40105))).isEqualTo(new Loadout(1004, 1003, 40107, 40105));
    }
}
