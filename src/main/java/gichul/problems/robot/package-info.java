/** Robot Vacuum (14503). Start at {@link gichul.problems.robot.RobotSolver}. */
@NullMarked
package gichul.problems.robot;

import org.jspecify.annotations.NullMarked;
