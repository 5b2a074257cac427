// A robug that steers towards food. After a bump it turns right, and ignores food for three ticks.
// Its ports are named after the parts that they become.
module brain (
    input clk,
    input bumper_front, food_radar_front, food_radar_left, food_radar_right,
    output thruster_front, rotate_left, rotate_right
);
    reg [1:0] dazed = 0;
    always @(posedge clk)
        if (bumper_front) dazed <= 3;
        else if (dazed != 0) dazed <= dazed - 1;

    wire looking = dazed == 0 && !bumper_front && !food_radar_front;
    assign rotate_left = looking && food_radar_left;
    assign rotate_right = bumper_front || (looking && !food_radar_left && food_radar_right);
    assign thruster_front = 1;
endmodule
