# A Pipe Maze solver with a bug, for the manual's picture: it counts only the enclosed ground.
use v5.10;
open my $file, '<', 'input.txt' or die $!;
my @rows = map { chomp; [split //] } <$file>;
my %ends = ('|' => 'NS', '-' => 'EW', L => 'NE', J => 'NW', 7 => 'SW', F => 'ES');
my %step = (N => [0, -1], E => [1, 0], S => [0, 1], W => [-1, 0]);
my %back = (N => 'S', E => 'W', S => 'N', W => 'E');

my ($y) = grep { grep { $_ eq 'S' } $rows[$_]->@* } 0 .. $#rows;
my ($x) = grep { $rows[$y][$_] eq 'S' } 0 .. $rows[$y]->$#*;
$ends{S} = join '', grep { $ends{ $rows[ $y + $step{$_}[1] ][ $x + $step{$_}[0] ] } =~ $back{$_} } qw(N E S W);
my ($heading, %loop) = substr $ends{S}, 0, 1;
until ($loop{"$x,$y"}++) {
    ($x, $y) = ($x + $step{$heading}[0], $y + $step{$heading}[1]);
    $heading = $ends{ $rows[$y][$x] } =~ s/$back{$heading}//r;
}

my $enclosed = 0;
for my $y (0 .. $#rows) {
    my $inside;
    for my $x (0 .. $rows[$y]->$#*) {
        $inside = !$inside if $loop{"$x,$y"} && $ends{ $rows[$y][$x] } =~ /N/;
        $enclosed++ if $inside && $rows[$y][$x] eq '.';
    }
}
say 'Part 1: ', keys(%loop) / 2;
say "Part 2: $enclosed";
