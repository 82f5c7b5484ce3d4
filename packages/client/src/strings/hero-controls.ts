import type { Phrases } from './phrases.ts';

/** Strings for leading a hero, and for pings that say something. */
export const heroControls = {
  'command.hero': ['Select your hero', '选择你的英雄'],
  'command.sprint': ['Sprint', '疾跑'],
  'command.dash': ['Dash', '冲刺'],
  'command.pingHelp': ['Ping: help here', '标记：这里需要支援'],
  'command.pingCombo': ['Ping: combo ready', '标记：连携就绪'],

  'reason.hero_down': ['Your hero is down. That must wait until they are up.', '你的英雄倒下了，起身后才能这样做。'],
  'reason.hero_winded': ['Your hero is out of breath.', '你的英雄需要喘口气。'],
  'reason.hero_upgrade': ['A hero gains levels from kills, not credits.', '英雄靠击杀升级，不花金币。'],
  'reason.hero_retreat': ['A hero can’t retreat. Walk them to safety.', '英雄不能撤退，可以走到安全的地方。'],
  'reason.hero_promote': ['A hero has no promotions.', '英雄不能晋升。'],

  'heroDock.label': ['Your hero', '你的英雄'],
  'heroDock.portrait': ['{name}, level {level}, {health} of {max} HP', '{name}，{level} 级，生命 {health}/{max}'],
  'heroDock.down': ['{name} is down, and back in {seconds} s', '{name}已倒下，{seconds} 秒后归来'],
  'heroDock.next': ['Kills by the party to the next level: {kills}', '队伍再击杀 {kills} 个敌人即可升级'],
  'heroDock.sprintTip': [
    'Run faster for up to {seconds} s. The bar is the breath left.',
    '加速奔跑，最多 {seconds} 秒。横条是剩余体力。',
  ],
  'heroDock.dashTip': ['A short leap along the road, every {seconds} s.', '沿道路短距离跃进，每 {seconds} 秒一次。'],
  'heroDock.follow': ['Follow', '跟随'],
  'heroDock.followTip': [
    'Zoom in and follow your hero. Press again for the whole map.',
    '放大并跟随英雄，再按一次回到全图。',
  ],
  'heroDock.powerDown': ['Not while your hero is down', '英雄倒下时无法使用'],
  'heroDock.powerCombo': ['Use it now for a team combo', '现在使用可触发连携'],

  'tool.move.mouse': ['{name}: click the road to walk there', '{name}：点击道路即可前往'],
  'tool.move.keyboard': [
    '{name}: arrows choose a place, {key} walks there, Esc cancels',
    '{name}：方向键选位置，{key} 前往，Esc 取消',
  ],
  'tool.move.touch': ['{name}: tap the road to walk there', '{name}：点按道路即可前往'],
  'tool.move.gamepad': ['{name}: A walks to the cursor, B cancels', '{name}：A 前往光标处，B 取消'],
  'tool.windUp.mouse': [
    '{name}: press and hold anywhere on the map, then let go.',
    '{name}：在地图任意处按住蓄力，松开发动。',
  ],
  'tool.windUp.keyboard': ['{name}: hold {key}, then let go', '{name}：按住 {key} 蓄力，松开发动'],
  'tool.windUp.touch': ['{name}: hold the button, then let go', '{name}：按住按钮蓄力，松开发动'],
  'tool.windUp.gamepad': ['{name}: hold A, then let go', '{name}：按住 A 蓄力，松开发动'],
  'tool.says': ['What the ping says', '标记的内容'],
  'tool.says.look': ['Look', '注意'],
  'tool.says.help': ['Help here', '需要支援'],
  'tool.says.combo': ['Combo ready', '连携就绪'],

  'help.hero': ['Hero', '英雄'],
  'help.hero.mouse': [
    'Right-click the road, or drag your hero there. With keys alone, select the hero, then use the arrows and Space.',
    '右键点击道路，或把英雄拖过去。只用键盘时，先选择英雄，再用方向键和空格。',
  ],
  'help.hero.touch': [
    'Tap your hero or its portrait, then the road. Or drag the hero there.',
    '点按英雄或其头像，再点按道路；也可以把英雄拖过去。',
  ],
  'help.hero.gamepad': [
    'With nothing selected, A on the road sends your hero. Keep A down to sprint. X dashes, and Y finds the hero.',
    '未选中任何单位时，在道路上按 A 派出英雄，按住 A 疾跑，X 冲刺，Y 找到英雄。',
  ],
  'help.ping': ['Ping', '标记'],
  'help.ping.mouse': [
    'Alt-click the map. Or click the pin, choose what to say, and click the map.',
    '按住 Alt 点击地图；也可以点击图钉，选择内容，再点击地图。',
  ],
  'help.ping.touch': ['Tap the pin, choose what to say, and tap the map.', '点按图钉，选择内容，再点按地图。'],
  'help.ping.gamepad': [
    'L3. With LT held, L3 asks for help and R3 offers a combo.',
    '按 L3。按住 LT 时，L3 请求支援，R3 表示连携就绪。',
  ],

  'tutorial.hero': ['The {name} is your hero.', '{name}是你的英雄。'],
  'tutorial.hero.mouse': ['Right-click the road to walk there.', '右键点击道路即可前往。'],
  'tutorial.hero.keyboard': [
    'Press {hero}, then the arrows and {key}, to walk.',
    '按 {hero}，再用方向键和 {key} 前往。',
  ],
  'tutorial.hero.touch': ['Tap the portrait, then the road.', '点按头像，再点按道路。'],
  'tutorial.hero.gamepad': ['Press A on the road to walk there.', '在道路上按 A 即可前往。'],
} as const satisfies Phrases;
