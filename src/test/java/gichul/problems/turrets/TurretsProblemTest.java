package gichul.problems.turrets;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.description.Input;
import gichul.input.Tokens;
import gichul.text.Language;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TurretsProblemTest {
    @Test
    void aTieBetweenRoutesIsToldEvenIfTheLaserBreaksATurretOnItsWay() {
        TurretsProblem problem = new TurretsProblem();
        Input input = Tokens.read("4 4 1  1 2 0 0  3 500 0 0  0 0 0 0  0 0 0 0", problem::read);

        Optional<String> laser =
                problem.trace(input).at(2, step -> step.caption().in(Language.ENGLISH));

        assertThat(laser.orElseThrow()).contains("Several routes are as short");
    }
}
