(function(){
"use strict";
const wide=typeof BigInt==="function"?BigInt:Number;
const isPlain=(x)=>typeof x==="number";
const top=(x)=>(isPlain(x)?wide(x):x.n);
const bottom=(x)=>(isPlain(x)?wide(1):x.d);
const powerOfTen=(places)=>wide("1"+"0".repeat(places));
const isWhole=Number.isSafeInteger;
function gcd(a,b){
	while(b)[a,b]=[b,a%b];
	return a<0?-a:a;
}
function ratio(n,d){
	if(!d)return 0;
	const common=d<0?-gcd(n,d):gcd(n,d);
	const exact={n:n/common,d:d/common};
	return Number(exact.d)===1&&isWhole(Number(exact.n))?Number(exact.n):exact;
}
const bothWhole=(a,b)=>isPlain(a)&&isPlain(b);
function add(a,b){
	if(bothWhole(a,b)&&isWhole(a+b))return a+b;
	return ratio(top(a)*bottom(b)+top(b)*bottom(a),bottom(a)*bottom(b));
}
function multiply(a,b){
	if(bothWhole(a,b)&&isWhole(a*b))return a*b;
	return ratio(top(a)*top(b),bottom(a)*bottom(b));
}
const negate=(x)=>multiply(x,-1);
const subtract=(a,b)=>add(a,negate(b));
const divide=(a,b)=>ratio(top(a)*bottom(b),bottom(a)*top(b));
const compare=(a,b)=>(bothWhole(a,b)?a-b:Number(top(subtract(a,b))));
const lower=(a,b)=>(compare(a,b)<=0?a:b);
const higher=(a,b)=>(compare(a,b)>=0?a:b);
const clamp=(x,least,most)=>higher(least,lower(x,most));
const abs=(x)=>higher(x,negate(x));
const ceil=(x)=>negate(floor(negate(x)));
function floor(x){
	return isPlain(x)?x:ratio(x.n-(((x.n%x.d)+x.d)%x.d),x.d);
}
function round(x,places){
	if(isPlain(x))return x;
	const scale=Number(powerOfTen(clamp(places,0,12)));
	return divide(floor(add(multiply(x,scale),divide(1,2))),scale);
}
function wholeRoot(n){
	let root=n;
	for(let next=n;next>0;){
		root=next;
		next=top(floor(ratio(root*root+n,wide(2)*root)));
		if(next>=root)break;
	}
	return root;
}
function sqrt(x){
	if(compare(x,0)<=0)return 0;
	if(wide===Number)return readNumber(Math.sqrt(top(x)/bottom(x)).toFixed(6));
	const root=ratio(wholeRoot(top(x)),wholeRoot(bottom(x)));
	if(!compare(multiply(root,root),x))return root;
	return ratio(wholeRoot(top(floor(ratio(top(x)*powerOfTen(24),bottom(x))))),powerOfTen(12));
}
const withPlainMinus=(text)=>text.replace(/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g,"-");
function readNumber(text){
	const tidy=withPlainMinus(text.trim());
	const parts=tidy.length<=40&&/^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d\d?))?$/i.exec(tidy);
	if(!parts)return undefined;
	const shift=Number(parts[4]||0)-parts[3].length;
	return ratio(wide(parts[1]+parts[2]+parts[3])*powerOfTen(Math.max(shift,0)),powerOfTen(Math.max(-shift,0)));
}
function digits(x){
	if(isPlain(x))return String(x);
	let[places,rest]=[0,x.d];
	for(;gcd(rest,wide(10))>1;places++)rest/=gcd(rest,wide(10));
	if(rest>1)return digits(round(x,4));
	const scaled=String((top(abs(x))*powerOfTen(places))/x.d).padStart(places+1,"0");
	const point=scaled.length-places;
	return(x.n<0?"-":"")+scaled.slice(0,point)+(places?"."+scaled.slice(point):"");
}
function same(a,b){
	if(Array.isArray(a))return a.length===b.length&&a.every((item,index)=>same(item,b[index]));
	return a===b||Boolean(a&&b&&a.d&&a.n===b.n&&a.d===b.d);
}
const truth=(value)=>Boolean(Array.isArray(value)?value.length:value);
const among=(item,items)=>items.some((other)=>same(item,other));
function leftOut(options,offered,first){
	const kept=new Set(offered);
	return options.map((each,place)=>(kept.has(each)?"":`,${place + first},`)).join("");
}
const sum=(items)=>items.reduce(add,0);
const product=(items)=>items.reduce(multiply,1);
const lowest=(items)=>(items.length?items.reduce(lower):0);
const highest=(items)=>(items.length?items.reduce(higher):0);
const nth=(items,n,blank)=>(n>=1&&n<=items.length?items[n-1]:blank);
const unique=(items)=>items.filter((item,index)=>!among(item,items.slice(0,index)));
const signed=(x)=>(compare(x,0)<0?"":"+")+digits(x);
const otherwise=(value,fallback)=>(truth(value)?value:fallback());
const fieldOf=(row,name,blank)=>(row&&name?row.get(name):blank);
const memberFor=(key,keys,ids)=>ids[keys.indexOf(key)]||"";
function range(first,last){
	const length=clamp(add(subtract(last,first),1),0,1000);
	return Array.from({length},(_,index)=>add(first,index));
}
function table(columns,rows){
	const byId=new Map(rows.map((row)=>[row[0],row]));
	return{
		ids:rows.slice(1).map(([id])=>id),
		has:(id)=>Boolean(id)&&byId.has(id),
		cell:(id,column)=>(byId.get(id)||rows[0])[columns.indexOf(column)],
	};
}
const MOST_EXPLOSIONS=20;
const MOST_ROUNDS=20;
const CLAUSE="(?:!!?|ro?)(?:[<>=]?\\d{1,7})?|[kd][hl][1-9]\\d{0,2}|[<>=]\\d{1,7}";
function clausesOf(suffix){
	const found=suffix.split("[")[0].match(new RegExp(CLAUSE,"g"))||[];
	const bySort={};
	for(const clause of found)bySort[{"!":"explode",r:"reroll",k:"keep",d:"keep"}[clause[0]]||"success"]=clause;
	return Object.keys(bySort).length===found.length?bySort:null;
}
function facesTest(clause,otherwise){
	if(!clause)return()=>false;
	const[,sign,number]=/([<>]?)(\d+)/.exec(clause)||["","",otherwise];
	return(face)=>face===Number(number)||sign===(face>number?">":"<");
}
function keepAndCount(dice,{keep,success}){
	const kept=dice.filter((die)=>!die.isRerolled);
	if(keep){
		const[way,count]=[/kh|dl/.test(keep)?-1:1,Number(keep.slice(2))];
		kept.sort((a,b)=>way*(a.value-b.value)||dice.indexOf(a)-dice.indexOf(b));
		const dropped=kept.splice(keep[0]==="k"?count:Math.max(0,kept.length-count));
		dropped.forEach((die)=>(die.isDropped=true));
	}
	kept.forEach((die)=>(die.isSuccess=facesTest(success)(die.value)));
	const total=success?kept.filter((die)=>die.isSuccess).length:sum(kept.map((die)=>die.value));
	return{total,dice,kept:kept.map((die)=>die.value),dropped:dice.filter((die)=>die.isDropped).map((die)=>die.value)};
}
function compounded(chain){
	const parts=chain.filter((die)=>!die.isRerolled).map((die)=>die.value);
	return chain.filter((die)=>die.isRerolled).concat({value:sum(parts),isExploded:parts.length>1});
}
function settle(number,sides,suffix,plain){
	const clauses=clausesOf(suffix);
	const lowest=suffix[0]==="F"?-1:1;
	const[highest,isOnce]=[lowest+sides-1,/^ro/.test(clauses.reroll||"")];
	const[asksReroll,explodes]=[facesTest(clauses.reroll,lowest),facesTest(clauses.explode,highest)];
	const rerolls=(face)=>asksReroll(face)&&(isOnce||!asksReroll(lowest)||!asksReroll(highest));
	const chains=Array.from({length:number},()=>[]);
	for(let[pending,round]=[chains,0];pending.length;round++){
		const standing=round>=MOST_ROUNDS&&Array.from({length:sides},(_,place)=>lowest+place).filter((face)=>isOnce||!rerolls(face));
		const faces=plain(pending.length,standing?standing.length:sides);
		pending=pending.filter((chain,place)=>{
			const value=standing?standing[faces[place]-1]:faces[place]+lowest-1;
			const isRerolled=rerolls(value)&&!(isOnce&&chain.length&&chain[chain.length-1].isRerolled);
			const isExploded=!isRerolled&&explodes(value)&&chain.filter((die)=>die.isExploded).length<MOST_EXPLOSIONS;
			chain.push({value,isRerolled,isExploded});
			return isRerolled||isExploded;
		});
	}
	return keepAndCount([].concat(...chains.map((chain)=>(/^!!/.test(clauses.explode||"")?compounded(chain):chain))),clauses);
}
const spellHandful=(number,sides,suffix)=>`${number}d${suffix[0] === "F" ? "" : sides}${suffix}`;
const MOST_TERMS=10;
const DICE_LABEL="\\[[^\\[\\]\\r\\n]{1,30}\\]";
const DICE_NAME="[a-z][a-z0-9_]*";
const DICE_TERM=`([+-]?)(?:(\\d{0,3}|\\(${DICE_NAME}\\))d([1-9]\\d{0,5}|1000000|[fF%])((?:${CLAUSE}){0,4})|(\\d{1,9}|${DICE_NAME}))(${DICE_LABEL})?(?=[+-]|$)`;
function writtenTerms(text){
	const[pattern,terms]=[new RegExp(DICE_TERM,"yu"),[]];
	for(let found;(found=pattern.exec(text));){
		const[whole,sign,count="",sides="",suffix="",flat="",label=""]=found;
		terms.push({whole,sign,start:count||flat,name:(/[a-z]\w*/.exec(count||flat)||[""])[0],sides,suffix,label});
	}
	return terms;
}
const diceNames=(text)=>new Map(text.split(" ").map((each)=>[each.split(":")[0],each.split(":").pop()]));
function readDice(text,names){
	const pieces=text.split(new RegExp(`(${DICE_LABEL})`,"u"));
	if(pieces.some((piece,place)=>!(place%2)&&/\d\s+\d/.test(piece)))return undefined;
	const unwrapped=(_,name,die)=>(die?`(${name})d`:name);
	const tidied=(piece)=>withPlainMinus(piece).replace(/\s/g,"").toLowerCase().replace(/@\{(\w+)\}(d?)/g,unwrapped);
	const tidy=pieces.map((piece,place)=>(place%2?piece:tidied(piece))).join("");
	const terms=writtenTerms(tidy);
	const isWhole=terms.map(({whole})=>whole).join("")===tidy&&terms.length<=MOST_TERMS;
	if(!isWhole||terms.some(({name,suffix})=>!clausesOf(suffix)||(name&&!names.has(name))))return undefined;
	const spelling=({sign,start,name,sides,suffix,label})=>
		`${sign}${name ? start.replace(name, names.get(name)) : start}${sides && "d"}${sides.toUpperCase()}${suffix}${label}`;
	return terms.map(spelling).join("");
}
const diceTerms=(text)=>
	writtenTerms(text).map((term)=>Object.assign(term,{sign:term.sign==="-"?-1:1,count:Number(term.start||1)}));
const LARGEST=1e15-1;
function numberType(trim){
	const type={
		numeric:true,
		complaint:"Not a number",
		trim,
		fit:(x,{min=-LARGEST,max=LARGEST})=>clamp(trim(x),min,max),
		read(text,field){
			const x=readNumber(text);
			return x===undefined?x:type.fit(x,field);
		},
		isPastLimit:(text,field)=>compare(trim(readNumber(text)),type.read(text,field)),
	};
	return type;
}
const INTEGER=numberType(floor);
const NUMBER=numberType((x)=>round(x,12));
const TEXT={read:(text)=>text};
const BOOLEAN={
	read:(text)=>(text?/^(1|true|on|yes)$/i.test(text):undefined),
	check:(text)=>/^(1|0|true|false)$/i.test(text)||undefined,
};
const CHOICE={
	complaint:"No longer offered",
	read:(text,field)=>
		field.table.has(text)||(!text&&field.optional)?text:field.renamed&&field.renamed.get(text),
	fit:(id,field)=>id||(field.optional?"":field.default),
};
const DICE={complaint:"Not dice",read:(text)=>readDice(text,RULES.diceNames)};
const readAs=(field,text)=>(text===undefined?text:field.type.read(text,field));
const fit=(field,value)=>(field.type.fit?field.type.fit(value,field):value);
function toText(value){
	if(typeof value==="boolean")return value?"1":"0";
	if(Array.isArray(value))return value.map(toText).join(", ");
	return typeof value==="string"?value:digits(value);
}
const plainObject=(...sources)=>Object.assign(Object.create(null),...sources);
function readJson(text){
	try{
		return plainObject(JSON.parse(text));
	}catch(error){
		return plainObject();
	}
}
const hashOf=(text,start)=>[...text].reduce((sum,letter)=>Math.imul(sum^letter.charCodeAt(0),16777619)>>>0,start);
const THIS_ROW=1;
const EVERY_ROW=2;
const graph=new Map();
const fieldsOf=(listId)=>(listId?RULES.lists[listId].fields:RULES.attributes);
const keyOf=(listId,name)=>(listId?`${listId}.${name}`:name);
const keysOf=(listId)=>Object.keys(fieldsOf(listId)).map((name)=>keyOf(listId,name));
const reaching=(keys=[],reach=EVERY_ROW)=>keys.map((key)=>[key,reach]);
const dependents=(key,reach)=>graph.get(key).readers.map(([reader,how])=>[reader,Math.max(how,reach)]);
const isFor=({kinds},kind)=>!kinds||!kind||kinds.includes(kind);
function ofKind(reached,kind){
	const holder=({listId,field})=>(listId?RULES.lists[listId]:field);
	return reached.filter(([key])=>isFor(holder(graph.get(key)),kind));
}
function sources(key,reach){
	const{reads,own}=graph.get(key).field;
	return reaching(reads).concat(reaching(own,reach));
}
function buildGraph(){
	for(const listId of["",...Object.keys(RULES.lists)]){
		if(listId)graph.set(listId,{listId,field:{},readers:[]});
		for(const[name,field]of Object.entries(fieldsOf(listId))){
			graph.set(keyOf(listId,name),{listId,name,field,readers:[]});
		}
	}
	for(const reader of graph.keys()){
		for(const[key,reach]of sources(reader,THIS_ROW))graph.get(key).readers.push([reader,reach]);
	}
}
function spread(seeds,neighbours,kind){
	const reached=new Map();
	for(const pending=ofKind(seeds,kind);pending.length;){
		const[key,reach]=pending.pop();
		if(reach>(reached.get(key)||0)){
			reached.set(key,reach);
			pending.push(...ofKind(neighbours(key,reach),kind));
		}
	}
	return reached;
}
class Request{
	constructor(rowId,attributes){
		Object.assign(this,{rowId,attributes:new Set(attributes),lists:new Map()});
	}
	list(listId){
		if(!this.lists.has(listId))this.lists.set(listId,{names:new Set(),ownNames:new Set(),isOrdered:false});
		return this.lists.get(listId);
	}
	add(listId,name,isInEveryRow){
		(listId?this.list(listId)[isInEveryRow?"names":"ownNames"]:this.attributes).add(name);
	}
}
const changesOf=(attributes,rows=[],removed=[])=>({attributes,rows,removed});
const withLines=(notice,lines)=>[...new Set((notice||"").split("\n").concat(lines))].filter(Boolean).join("\n");
function notify(host,line,then){
	host.read(new Request("",["rp_notice"]),({attributes})=>
		host.write(changesOf({rp_notice:withLines(attributes.get("rp_notice"),[line])}),then)
	);
}
const fieldWords=({listId,fields},name)=>fields[name].label+(listId?` in ${RULES.lists[listId].label}`:"");
function faultWords(record,name){
	const holds=`${fieldWords(record, name)} holds "${record.entry(name)}"`;
	if(record.fault(name)==="unreadable")return`${holds}, which is ${record.fields[name].type.complaint.toLowerCase()}.`;
	return`${holds}, which counts as ${toText(record.get(name))} under these rules.`;
}
function checkFields(run,reads,own){
	const{character,values}=run;
	const faults=new Set();
	for(const[key,reach]of spread(reaching(reads).concat(reaching(own,THIS_ROW)),sources,character.plan.kind)){
		const{listId,name,field}=graph.get(key);
		const records=!field.type||field.table?[]:!listId?[character.top]:reach===EVERY_ROW?character.rows(listId):[values.row];
		records.filter((record)=>record.fault(name)==="unreadable").forEach((record)=>faults.add(faultWords(record,name)));
	}
	if(faults.size)run.refuse([...faults].sort().join(" "));
}
class Stop{
	constructor(why){
		Object.assign(this,why);
	}
}
class ActionRun{
	constructor(character,action,faces,isRehearsal){
		Object.assign(this,{character,action,faces,isRehearsal});
		Object.assign(this,{asked:0,throws:[],notes:[],secrets:[],assigned:[],added:[],removed:[],scene:{}});
		this.values=Object.create(Object.assign(Object.create(null),action.blanks));
	}
	made(name){
		return Object.prototype.hasOwnProperty.call(this.values,name);
	}
	roll(name,formula){
		const before=this.throws.length;
		const value=formula();
		const throws=this.throws.slice(before);
		const all=(part)=>[].concat(...throws.map((each)=>each[part]));
		throws.forEach((each)=>Object.assign(each,{result:name}));
		Object.assign(this.values,{[name]:value,[`${name}.natural`]:sum(all("total")),[`${name}.faces`]:all("kept"),[`${name}.dropped`]:all("dropped")});
	}
	dice(count,sides,suffix){
		const[number,size]=[clamp(count,0,999),clamp(sides,0,1000000)];
		if(!number||!size)return 0;
		const fall=settle(number,size,suffix,(more,among)=>{
			const faces=this.faces[this.asked++]||(this.isRehearsal&&Array(more).fill(1));
			if(!faces)throw new Stop({handful:`${more}d${among}`,isFate:suffix[0]==="F"&&among===size});
			return faces;
		});
		this.throws.push(Object.assign(fall,{handful:spellHandful(number,size,suffix),sides:size}));
		return fall.total;
	}
	set(record,name,wanted){
		const field=this.character.holds(record)&&name&&record.fields[name];
		if(!field||!this.character.has(field))return;
		const now=record.get(name);
		if(this.action.isMigration){
			const value=field.type.numeric?field.type.trim(wanted):fit(field,wanted);
			if(!field.follow||!same(value,now)||record.fault(name))record.enter(name,toText(value));
			return;
		}
		const most=field.pool&&record.get(`${name}_max`);
		const value=fit(field,field.pool?clamp(wanted,0,most):wanted);
		if(field.pool&&compare(now,most)>0&&compare(wanted,most)>0){
			this.say(-1,`${fieldWords(record, name)} was above its maximum, and is now ${toText(value)}.`);
		}
		this.assigned.push({record,name,before:now,value,wanted});
		if(!same(value,now))record.enter(name,toText(value));
	}
	clear(record,name){
		const field=this.character.holds(record)&&name&&record.fields[name];
		if(!field||!this.character.has(field))return;
		const before=record.get(name);
		record.enter(name,undefined);
		this.assigned.push({record,name,before,value:record.get(name),wanted:record.get(name)});
	}
	add(listId,values){
		if(!this.character.has(RULES.lists[listId]))return null;
		const row=this.character.addRow(listId);
		this.added.push(row);
		Object.entries(values).forEach(([name,value])=>this.set(row,name,value));
		return row;
	}
	remove(row){
		if(!this.character.holds(row))return;
		this.removed.push(row);
		this.character.removeRow(row);
	}
	say(step,text){
		if(text)this.notes.push({step,text});
	}
	whisper(text){
		if(text)this.secrets.push(text);
	}
	refuse(refusal){
		throw new Stop({refusal});
	}
	forbid(refusal){
		throw new Stop({refusal,title:this.action.isTitledByRow&&this.action.card.title(this.character,this.values)});
	}
}
function attributeIn(run,name){
	if(!run.character.plan.needed.has(name)&&run.character.has(RULES.attributes[name]))throw new Stop({unread:name});
	checkFields(run,[name],[]);
	return floor(run.character.get(name));
}
function throwText(run,text){
	const amounts=diceTerms(text).map(({sign,count,name,sides,suffix,label})=>{
		const number=name?attributeIn(run,name):count;
		const[size,start]=sides==="F"?[3,sides]:[Number(sides.replace("%",100)),""];
		return multiply(sign,sides?run.dice(number,size,start+suffix+label):number);
	});
	return sum(amounts);
}
const cardPart=(run,name)=>(run.action.card[name]?run.action.card[name](run.character,run.values):"");
const nameIn=(character)=>character.get("character_name");
const refusalCard=(action,character,isWhispered,reason,title)=>
	({name:nameIn(character),title:title||action.label,isWhispered,refusal:reason||"No."});
const secretCard=(run)=>({name:nameIn(run.character),title:run.action.label,isWhispered:true,secrets:run.secrets});
function pools({action,character,values,throws},lines){
	const seen=[];
	return throws.map(({result,handful,sides,dice})=>{
		const look=Object.assign(Object.create(null),action.card.dice)[result]||{};
		const holds=(test,die)=>look[test]&&look[test](character,values,die.value,sides);
		const mark=(die)=>(die.isDropped||die.isRerolled?"dropped":die.isSuccess||holds("good",die)?"good":holds("bad",die)?"bad":"");
		const key=result+handful.replace(/^[^[]*/," ");
		if(!seen.includes(key))seen.push(key);
		return{
			label:look.label||(lines.find((line)=>line.result===result)||{}).label||"",
			handful,
			colour:look.colour?look.colour(character,values):"",
			number:seen.indexOf(key),
			dice:dice.map((die)=>({face:die.value,mark:mark(die),isExploded:die.isExploded})),
		};
	});
}
function resultCard(run){
	const{action,character,values}=run;
	const card={isWhispered:cardPart(run,"whisper"),notes:run.notes,lines:[]};
	for(const name of["subtitle","banner","text","colour","tone"])card[name]=cardPart(run,name);
	card.name=nameIn(character);
	card.changes=run.scene.changes?run.scene.changes(run):"";
	card.title=cardPart(run,"title")||action.label;
	action.card.lines.forEach(({label,result,when,value,detail,isTracked,group},number)=>{
		if((result&&!run.made(result))||(when&&!when(character,values)))return;
		const texts={value:value(character,values),detail:detail?detail(character,values):""};
		card.lines.push(Object.assign({number,label,result,isTracked,group},texts));
	});
	card.pools=action.hidesDice?[]:pools(run,card.lines);
	return card;
}
const marksName=(listId)=>(listId?"rp_row_follow":"rp_follow");
const BEFORE_SUBJECT="\x1f";
const markedText=(mark)=>(typeof mark==="string"?mark.split(BEFORE_SUBJECT)[0]:mark);
const editableFields=(listId)=>Object.entries(fieldsOf(listId)).filter(([,field])=>!field.formula&&!field.isInput);
const unstoredText=(field)=>(field.unstored!==undefined?field.unstored:field.follow?"":toText(field.default));
class Record{
	constructor(character,listId,row){
		Object.assign(this,row,{character,listId,fields:fieldsOf(listId),entered:new Map(),writes:{}});
	}
	stored(name){
		return this.texts.get(name);
	}
	get(name){
		if(this.cachedAt!==this.character.edits)Object.assign(this,{cache:new Map(),cachedAt:this.character.edits});
		const{cache}=this;
		if(!cache.has(name))cache.set(name,this.workOut(name,this.fields[name]));
		return cache.get(name);
	}
	workOut(name,field){
		if(field.kept&&this.character.plan.kept.has(name))return field.kept(this.stored(name));
		const value=field.formula?field.formula(this.character,this):readAs(field,this.entry(name));
		return value===undefined?this.unedited(name):value;
	}
	unedited(name){
		const field=this.fields[name];
		return field.follow?fit(field,field.follow(this.character,this)):field.default;
	}
	markFor(name){
		const{editsFor}=this.fields[name];
		return toText(this.unedited(name))+(editsFor?BEFORE_SUBJECT+editsFor(this.character,this):"");
	}
	marks(){
		if(!this.followMarks)this.followMarks=readJson(this.stored(marksName(this.listId)));
		return this.followMarks;
	}
	entry(name){
		const field=this.fields[name];
		const{text,basis}=this.entered.get(name)||{text:this.stored(name),basis:field.follow&&this.marks()[name]};
		if(!field.follow||text===undefined)return text;
		const value=readAs(field,text);
		const isBlank=!text||(field.type.numeric&&!text.trim())||value==="";
		if(isBlank&&!(field.table&&field.optional))return undefined;
		const isFormulas=basis===undefined?isBlank||value===false:text===markedText(basis);
		if(isFormulas&&!this.entered.has(name))return undefined;
		const isOvertaken=field.fleeting&&typeof basis==="string"&&![this.markFor(name),toText(this.unedited(name))].includes(basis);
		return isOvertaken&&value!==undefined?undefined:text;
	}
	enter(name,text){
		this.entered.set(name,{text,basis:this.fields[name].fleeting?this.markFor(name):undefined});
		this.character.edits++;
	}
	fault(name){
		const field=this.fields[name];
		const text=field.formula?"":this.entry(name);
		if(!text||!text.trim())return"";
		const value=readAs(field,text);
		if(value===undefined)return"unreadable";
		return field.type.numeric&&compare(readNumber(text),value)?"limited":"";
	}
	entryText(name){
		if(this.fault(name))return this.entry(name);
		const field=this.fields[name];
		const text=toText(this.get(name));
		const follows=field.follow&&(this.entry(name)===undefined||(field.fleeting&&text===toText(this.unedited(name))));
		return follows?null:text;
	}
	isOurs(name,field){
		if(field.isInput)return false;
		if(field.formula||this.entered.has(name))return true;
		const text=this.entry(name);
		if(field.renamed&&field.renamed.has(text))return true;
		return field.follow?text===undefined:!field.isSetting&&!this.fault(name)&&readAs(field,text)===undefined;
	}
	collect(names,all){
		const put=(name,text,value,isDue)=>{
			if(isDue||text!==this.stored(name))this.writes[name]=typeof value==="number"?value:text;
		};
		const marks=Object.assign({},this.marks());
		for(const name of names){
			const[field,value,fault]=[this.fields[name],this.get(name),this.fault(name)];
			const mayBeUnstored=all&&!field.formula&&!field.isInput&&!field.isSetting&&this.stored(name)===unstoredText(field);
			if(fault){
				if(this.entered.has(name)||mayBeUnstored)put(name,this.entry(name),null,all);
			}else if(mayBeUnstored||this.isOurs(name,field)){
				put(name,field.text?field.text(this.character,this):toText(value),value,all&&(!field.formula||!this.listId));
			}
			if(field.flag){
				const flag=fault==="limited"?limitWords(field,this.entry(name),value):fault&&field.type.complaint;
				if(flag!==(this.stored(field.flag)||""))this.writes[field.flag]=flag;
			}
			if(field.follow)marks[name]=field.fleeting||this.entry(name)===undefined?this.markFor(name):true;
		}
		if(names.some((name)=>this.fields[name].follow))put(marksName(this.listId),JSON.stringify(marks));
	}
}
function limitWords(field,text,value){
	if(!field.isInput||!field.type.isPastLimit(text,field))return`Counts as ${toText(value)}`;
	return`At ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}`;
}
const plans=new Map();
const newRowIn=(listId)=>[[listId,EVERY_ROW],...reaching(keysOf(listId),THIS_ROW)];
const everything=()=>reaching([...graph.keys()]);
const wholePlan=(kind)=>makePlan(everything(),[],false,kind);
function makePlan(changed,alsoRead,isEdit,kind){
	const question=JSON.stringify([changed,alsoRead,isEdit,kind]);
	if(!plans.has(question))plans.set(question,newPlan(changed,alsoRead,isEdit,kind));
	return plans.get(question);
}
function newPlan(changed,alsoRead,isEdit,kind){
	const affected=spread(changed,dependents,kind);
	const isWhole=affected.size===ofKind(everything(),kind).length;
	const isDue=(list)=>list.fill&&isFor(list,kind)&&(isWhole||list.fill.reads.some((key)=>affected.has(key)));
	const fills=Object.keys(RULES.lists).filter((id)=>isDue(RULES.lists[id]));
	const unplanned=fills.filter((id)=>!keysOf(id).concat(id).every((key)=>affected.has(key)));
	if(unplanned.length)return newPlan(changed.concat(...unplanned.map(newRowIn)),alsoRead,isEdit,kind);
	const forFills=fills.map((id)=>reaching(RULES.lists[id].fill.reads.concat(keysOf(id))));
	const kept=new Set();
	const needed=spread([...affected].concat(alsoRead,...forFills),(key,reach)=>{
		if(!isEdit||!graph.get(key).field.kept||affected.has(key))return sources(key,reach);
		kept.add(key);
		return[];
	},kind);
	const isDerived=([key])=>graph.get(key).field.formula;
	const stored=[...needed].filter((each)=>!isDerived(each)).concat(reaching([...kept]),[...affected].filter(isDerived));
	const lists=[...new Set([...needed.keys()].map((key)=>graph.get(key).listId))].filter(Boolean);
	return{kind,affected,isWhole,fills,kept,needed,stored,lists};
}
function requestFor(plan,rowId,attributes){
	const request=new Request(rowId,attributes);
	for(const listId of plan.lists)request.list(listId).isOrdered=plan.isWhole||RULES.lists[listId].ordered;
	for(const[key,reach]of plan.stored){
		const{listId,name,field}=graph.get(key);
		if(name)request.add(listId,name,reach>THIS_ROW);
		if(field.flag&&plan.affected.has(key))request.add(listId,field.flag,plan.affected.get(key)>THIS_ROW);
		if(field.follow)request.add(listId,marksName(listId),reach>THIS_ROW);
	}
	if(plan.fills.length)request.add("","rp_filled");
	return request;
}
const KIND="character_kind";
const lastKinds=new Map();
function readPlanned(host,planFor,rowId,extend,then){
	const field=RULES.hasKinds&&RULES.attributes[KIND];
	const kind=field?lastKinds.get(host.characterId())||field.default:undefined;
	const plan=planFor(kind);
	const request=requestFor(plan,rowId,["rp_build"].concat(field?KIND:[]));
	if(extend)extend(request);
	host.read(request,(snapshot)=>{
		const found=field?readAs(field,snapshot.attributes.get(KIND))||field.default:undefined;
		if(found===kind)return then(plan,snapshot);
		lastKinds.set(host.characterId(),found);
		return readPlanned(host,planFor,rowId,extend,then);
	});
}
function dropOldDefaults(row){
	for(const[name,{unstored}]of Object.entries(row.fields)){
		if(unstored!==undefined&&row.stored(name)===unstored)row.enter(name,undefined);
	}
}
class Character{
	constructor(host,plan,snapshot,rowId){
		Object.assign(this,{host,plan,rowId,edits:0,removed:[],lists:new Map()});
		this.top=new Record(this,"",{texts:snapshot.attributes});
		for(const listId of plan.lists){
			this.lists.set(listId,snapshot.lists.get(listId).map((row)=>new Record(this,listId,row)));
		}
		this.records().filter((row)=>rowId&&row.id===rowId&&row.isFresh).forEach(dropOldDefaults);
	}
	has(entry){
		return!entry.kinds||this.isMigrating||entry.kinds.includes(this.plan.kind||this.top.get(KIND));
	}
	get(name){
		const field=RULES.attributes[name];
		return this.has(field)?this.top.get(name):field.default;
	}
	items(listId){
		return this.has(RULES.lists[listId])?this.rows(listId):[];
	}
	rows(listId){
		return this.lists.get(listId)||[];
	}
	findRow(listId,id){
		return this.rows(listId).find((row)=>row.id&&row.id.toLowerCase()===id);
	}
	holds(record){
		return Boolean(record)&&(!record.listId||this.rows(record.listId).includes(record));
	}
	addRow(listId){
		const row=new Record(this,listId,{texts:new Map(),isNew:true});
		this.lists.set(listId,this.rows(listId).concat(row));
		this.edits++;
		return row;
	}
	removeRow(row){
		this.lists.set(row.listId,this.rows(row.listId).filter((other)=>other!==row));
		if(row.id)this.removed.push({listId:row.listId,id:row.id});
		this.edits++;
	}
	fillLists(){
		while(this.plan.fills.map((listId)=>RULES.lists[listId]).filter((list)=>this.has(list)&&list.fill.run(this)).length);
	}
	records(){
		return[this.top].concat(...this.lists.values());
	}
	nameNewRows(seed){
		this.records().filter((row)=>row.isNew&&!row.id).forEach((row,place)=>{
			row.id=this.host.newRowId(row.listId,seed&&{place,text:`${seed} ${row.listId} ${row.source || ""}`});
		});
	}
	affectedIn(record){
		const beyond=record.isNew||record.id===this.rowId?0:THIS_ROW;
		return Object.keys(record.fields).filter((name)=>this.plan.affected.get(keyOf(record.listId,name))>beyond);
	}
	changes(all){
		this.nameNewRows();
		this.top.collect(this.affectedIn(this.top),all);
		const rows=this.records().slice(1).map((row)=>{
			const{listId,id,isNew,isFresh}=row;
			const names=this.affectedIn(row);
			row.collect(names,all||isFresh);
			return{listId,id,values:row.writes,isNew,isFresh,isComplete:names.length===Object.keys(row.fields).length};
		});
		return changesOf(this.top.writes,rows,this.removed);
	}
	save(then){
		this.host.write(this.changes(false),then);
	}
}
const HISTORY_NAMES=["rp_history","rp_pending","rp_version","rp_system","rp_migrated"];
const isInUse=(standing)=>Boolean(standing)&&!standing.includes(">");
const movedTo=(standing)=>(standing||"").split(">")[1];
function format1History(system,version,migrated){
	const history={serial:0,systems:[{identity:system,version,migrations:migrated}],fields:plainObject(),lists:plainObject()};
	for(const id of migrated.filter((each)=>each.startsWith("was:"))){
		const[name,list=""]=id.slice(4).split(".").reverse();
		const today=Object.keys(RULES.lists).find((each)=>namesOf(each,RULES.lists[each]).includes(list));
		for(const listId of today?namesOf(today,RULES.lists[today]):[list])history.fields[listId]=plainObject(history.fields[listId],{[name]:"E>"});
		if(!list)history.lists[name]="L>";
	}
	return Object.assign(history,{wasPlayed:Boolean(version),sawDefaults:Boolean(version)});
}
function storedHistory(attributes){
	const history=readJson(attributes.get("rp_history"));
	if(Array.isArray(history.systems)&&history.fields&&history.serial){
		return Object.assign(history,{fields:plainObject(history.fields),lists:plainObject(history.lists),wasPlayed:true,isExact:true});
	}
	const[system,version,migrated]=["rp_system","rp_version","rp_migrated"].map((name)=>attributes.get(name)||"");
	return format1History(system,version,migrated.split(",").filter(Boolean));
}
const namesOf=(id,entry)=>[id].concat(entry.was||[]);
function isLater(theirs,ours){
	const[a,b]=[theirs,ours].map((text)=>(/\d+(\.\d+)+|\d+(-\d+)*/.exec(text)||[""])[0].split(/[.-]/));
	return a.map((number,index)=>number-(b[index]||0)).find(Boolean)>0;
}
const isSameSystem=(record,system)=>
	[system.identity,system.name].includes(record.identity)||(!record.identity&&system===RULES.systems[RULES.systems.length-1]);
const isFromNewerRules=({systems})=>
	systems.some((record)=>RULES.systems.some((system)=>isSameSystem(record,system)&&isLater(record.version,system.version)));
function isFromOtherVersion({systems,wasPlayed}){
	const ours=RULES.systems[RULES.systems.length-1];
	return wasPlayed&&systems.some((record)=>isSameSystem(record,ours)&&record.version!==ours.version);
}
function systemsAfter({systems}){
	const today=RULES.systems.map((system,index)=>{
		const own=(RULES.migrations||[]).filter((each)=>each.system===index).map((each)=>each.ids[0]);
		const earlier=systems.filter((record)=>isSameSystem(record,system)).map((record)=>record.migrations);
		const migrations=[...new Set(own.concat(...earlier))].filter((id)=>!id.startsWith("was:"));
		return{identity:system.identity,version:system.version,migrations};
	});
	return systems.filter((record)=>record.migrations.length&&!RULES.systems.some((system)=>isSameSystem(record,system))).concat(today);
}
function standingsAfter(before,entries,letter,formers){
	const after=plainObject();
	for(const[name,standing]of Object.entries(before||{}))after[name]=isInUse(standing)?`${standing}>`:standing;
	for(const[name,entry]of entries)formers(name,entry).forEach((former)=>(after[former]=`${letter(entry)}>${name}`));
	for(const[name,entry]of entries)after[name]=letter(entry);
	return after;
}
function formerNames(name,entry,standings,today){
	const names=[].concat(entry.was||[]);
	let last=name;
	for(let steps=0;movedTo(standings[last])&&steps<100;steps++)last=movedTo(standings[last]);
	const isFree=last!==name&&!Object.entries(today).some(([id,other])=>namesOf(id,other).includes(last));
	return isFree?names.concat(last):names;
}
const standingsIn=(history,listId)=>plainObject(history.fields[listId]);
function sourcesOf(history,listId){
	const formers=formerNames(listId,RULES.lists[listId],history.lists,RULES.lists);
	return formers.filter((former)=>!history.lists[former]||isInUse(history.lists[former]));
}
function historyAfter(history){
	const fields=plainObject(history.fields);
	for(const listId of["",...Object.keys(RULES.lists)]){
		const source=listId&&sourcesOf(history,listId).find((former)=>history.lists[former]);
		const[before,today]=[standingsIn(history,source||listId),fieldsOf(listId)];
		const entries=Object.entries(today).filter(([name,field])=>!name.startsWith("rp_")&&!field.isInput);
		const letter=(field)=>(field.formula?"D":field.follow?"F":"E");
		fields[listId]=standingsAfter(before,entries,letter,(name,field)=>formerNames(name,field,before,today));
	}
	const lists=standingsAfter(history.lists,Object.entries(RULES.lists),()=>"L",(id,list)=>formerNames(id,list,history.lists,RULES.lists));
	return{build:RULES.build,serial:history.serial+1,systems:systemsAfter(history),fields,lists};
}
function finish(host,{changes,history},then){
	host.write(changes,()=>host.write(changesOf({rp_history:JSON.stringify(history)}),()=>host.write(changesOf({rp_pending:""}),then)));
}
function writeWhole(host,changes,history,then){
	const begin=()=>host.write(changesOf({rp_pending:JSON.stringify({changes,history})}),()=>finish(host,{changes,history},then));
	host.write(changesOf({rp_build:""}),begin);
}
function finishInterrupted(host,attributes,history,edited,then){
	const pending=readJson(attributes.get("rp_pending"));
	if(pending.writes){
		host.write(changesOf(pending.writes),()=>host.write(changesOf({rp_migrated:pending.ids,rp_pending:""}),then));
		return true;
	}
	const isDue=pending.changes&&pending.history&&pending.history.serial>history.serial;
	if(isDue)delete pending.changes.attributes[edited];
	if(isDue)finish(host,pending,then);
	return isDue;
}
const NEVER_STORED="rp_never_stored";
function carriedRow(row,listId,standings,history,seesBlanks){
	const before=row.texts;
	const[texts,origins,marks]=[new Map(before),new Map(),readJson(before.get(marksName(listId)))];
	const holdsValue=(name)=>(standings[name]?isInUse(standings[name]):before.get(name)||(seesBlanks&&before.has(name)));
	for(const[name,field]of editableFields(listId)){
		const text=before.get(name);
		const isUnused=text===undefined||text===unstoredText(field);
		const isFree=isUnused||(standings[name]?!isInUse(standings[name]):!text);
		const origin=(isFree&&formerNames(name,field,standings,fieldsOf(listId)).find(holdsValue))||name;
		const[letter]=standings[origin]||"?";
		if(origin!==name)texts.set(name,before.get(origin));
		if(origin!==name||isInUse(standings[name]))origins.set(name,origin);
		const showsOldDefault=field.unstored!==undefined&&letter==="?"&&history.sawDefaults;
		if(showsOldDefault&&(texts.get(name)===undefined||(!texts.get(name)&&field.type.numeric)))texts.set(name,field.unstored);
		if(field.unstored!==undefined&&!history.sawDefaults&&letter==="?"&&isUnused&&origin===name)texts.set(name,undefined);
		if(!field.follow)continue;
		const[value,mark]=[texts.get(name),markedText(marks[origin])];
		const wasTyped=letter==="E"||(letter!=="D"&&(mark===undefined?showsOldDefault||origin!==name:value!==mark));
		marks[name]=wasTyped?null:letter==="D"?value:mark;
		texts.set(marksName(listId),JSON.stringify(marks));
	}
	return Object.assign({},row,{texts,before,origins,standings});
}
function carriedFills(text,history){
	const filled=readJson(text);
	for(const[listId,{fill,fields}]of Object.entries(RULES.lists)){
		const from=sourcesOf(history,listId).find((former)=>filled[former])||listId;
		if(fill&&filled[from])filled[listId]=filled[from].map(([entry,made])=>[readAs(fields[fill.field],entry)||entry,made]);
	}
	return JSON.stringify(filled);
}
function carry(snapshot,history){
	const seesBlanks=!snapshot.attributes.has(NEVER_STORED);
	const carried=(row,listId,from)=>carriedRow(row,listId,row.standings||standingsIn(history,from),history,seesBlanks);
	const top=carried({texts:snapshot.attributes,standings:snapshot.standings},"","");
	if(top.texts.get("rp_filled"))top.texts.set("rp_filled",carriedFills(top.texts.get("rp_filled"),history));
	const[lists,stale]=[new Map(snapshot.lists),[]];
	for(const listId of Object.keys(RULES.lists)){
		const[sources,present]=[sourcesOf(history,listId),snapshot.lists.get(listId)];
		const isStale=sources.length&&history.lists[listId]&&!isInUse(history.lists[listId]);
		if(isStale)stale.push(...present.map(({id})=>({listId,id})));
		const copies=sources.map((from)=>
			snapshot.lists.get(from).map((row)=>plainObject(carried(row,listId,from),{id:undefined,isNew:true,source:row.id}))
		);
		lists.set(listId,(isStale?[]:present).map((row)=>carried(row,listId,listId)).concat(...copies));
	}
	return{snapshot:{attributes:top.texts,lists},top,stale};
}
const MOST_FAULTS_NAMED=8;
const oldNames=({old})=>[].concat(...Object.entries(old).map(([name,input])=>namesOf(name,input)));
function requestAll(history){
	const request=requestFor(wholePlan(),"",[...HISTORY_NAMES,NEVER_STORED,"rp_notice","rp_before","rp_filled"]);
	const migrations=RULES.migrations||[];
	const ask=(from,names)=>{
		if(from)request.list(from).isOrdered=true;
		names.forEach((name)=>request.add(from,name,true));
	};
	for(const listId of["",...Object.keys(RULES.lists)]){
		const converted=migrations.filter((each)=>(each.from||"")===listId).map((each)=>oldNames(each));
		for(const from of listId?[listId,...sourcesOf(history,listId)]:[""]){
			const standings=standingsIn(history,from);
			const entered=Object.keys(standings).filter((name)=>standings[name][0]!=="D");
			const today=editableFields(listId).map(([name,field])=>formerNames(name,field,standings,fieldsOf(listId)).concat(name));
			ask(from,entered.concat(marksName(listId),...today,...converted));
		}
	}
	migrations.forEach((each)=>ask(each.from||"",oldNames(each)));
	return request;
}
function upgraded(host,stored,history){
	const{snapshot,top,stale}=carry(stored,history);
	const character=new Character(host,wholePlan(),snapshot);
	Object.assign(character.top,top);
	character.removed.push(...stale);
	const notes=RULES.migrate?RULES.migrate(character,stored,history):[];
	character.fillLists();
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,text]of record.texts){
			if(name in record.writes||(text===record.before.get(name)&&!record.isNew))continue;
			if(text!==undefined)record.writes[name]=text;
			else if(!record.entered.has(name))record.enter(name,undefined);
		}
	}
	return{character,notes};
}
function faultNotes(character){
	const faults=character.records().map((record)=>
		editableFields(record.listId).filter(([name])=>record.fault(name)).map(([name])=>faultWords(record,name))
	);
	const all=[...new Set([].concat(...faults))];
	const more=all.length-MOST_FAULTS_NAMED;
	return all.slice(0,MOST_FAULTS_NAMED).concat(more>0?`${more} more are marked on the sheet.`:[]);
}
function renameNotes({origins,fields}){
	const renamed=[...origins].filter(([name,origin])=>name!==origin&&fields[name].type.numeric);
	return renamed.map(([name,origin])=>`${fields[name].label} is now stored as ${name}. Relink any token bar or macro that uses ${origin}.`);
}
function keepEntries(character){
	const[kept,notes]=[readJson(character.top.stored("rp_before")),[]];
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,field]of Object.entries(record.fields)){
			const text=record.before.get(name);
			const isReplaced=field.formula&&isInUse(record.standings[name])&&record.standings[name]!=="D";
			const isConverted=record.entered.has(name)&&record.entry(name)!==text&&(record.origins.has(name)||text!==unstoredText(field));
			if(!text||!(isReplaced||isConverted||record.fault(name)))continue;
			let key=`${RULES.version} ${[record.listId, record.id || record.source, name].filter(Boolean).join(".")}`;
			while(key in kept&&kept[key]!==text)key+="'";
			kept[key]=text;
			if(isReplaced&&!record.listId)notes.push(`${name} held "${text}", and is now worked out by the rules.`);
		}
	}
	if(Object.keys(kept).length)character.top.writes.rp_before=JSON.stringify(kept);
	return notes;
}
function upgrade(host,head,then){
	const history=storedHistory(head);
	host.read(requestAll(history),(stored)=>{
		if(HISTORY_NAMES.some((name)=>stored.attributes.get(name)!==head.get(name)))return then();
		const{character,notes}=upgraded(host,stored,history);
		const{top}=character;
		const news=RULES.news&&isFromOtherVersion(history)?[RULES.news]:[];
		const lines=news.concat(notes,renameNotes(top),keepEntries(character),faultNotes(character));
		if(lines.length)top.writes.rp_notice=withLines(top.stored("rp_notice"),lines);
		if(history.wasPlayed)top.writes.rp_undo="";
		const after=historyAfter(history);
		character.nameNewRows(after.serial);
		return writeWhole(host,character.changes(true),after,then);
	});
}
const NEWER_NOTICE=
	"This character was last opened with a newer version of the sheet, so this one will not change or recalculate it. Ask the GM to install the newer sheet.";
const isOutdated=({attributes})=>attributes.get("rp_build")!==RULES.build;
function refresh(host,then){
	readPlanned(host,wholePlan,"",(request)=>request.add("","rp_notice"),(plan,snapshot)=>{
		const character=new Character(host,plan,snapshot);
		const notice=character.top.stored("rp_notice")||"";
		if(notice.includes(NEWER_NOTICE))character.top.writes.rp_notice=notice.replace(NEWER_NOTICE,"").trim();
		if(isOutdated(snapshot))Object.assign(character.top.writes,{rp_build:RULES.build,rp_version:RULES.version,rp_system:RULES.name});
		character.fillLists();
		character.save(then);
	});
}
function openCharacter(host,then,edited){
	const again=()=>openCharacter(host,then);
	host.read(new Request("",HISTORY_NAMES),({attributes})=>{
		const history=storedHistory(attributes);
		if(finishInterrupted(host,attributes,history,edited,again))return;
		if(isFromNewerRules(history))notify(host,NEWER_NOTICE,()=>then(false));
		else if(history.build!==RULES.build)upgrade(host,attributes,again);
		else refresh(host,()=>then(true));
	});
}
const STALLED_AFTER_MS=8000;
const queues=new Map();
const isStale=({since})=>Date.now()-since>STALLED_AFTER_MS;
function dropStalePresses(host,queue,lost){
	const dropped=lost.concat(queue.jobs.filter((job)=>job.label&&isStale(job))).filter((job)=>job.label);
	if(!dropped.length)return;
	queue.jobs=queue.jobs.filter((job)=>!dropped.includes(job));
	const labels=[...new Set(dropped.map((job)=>job.label))].join(", ");
	queue.jobs.push({run:(done)=>notify(host,`No answer came in time, so this was not done: ${labels}.`,done)});
}
function startNext(host,queue){
	const job=queue.jobs.shift();
	const turn=(queue.turn=job&&{label:job.label,since:Date.now()});
	const done=()=>{
		if(queue.turn!==turn)return;
		if(isStale(turn))dropStalePresses(host,queue,[]);
		startNext(host,queue);
	};
	if(job)job.run(Object.assign(done,{isDropped:()=>queue.turn!==turn}));
}
function enqueue(host,run,label){
	const id=host.characterId();
	if(!queues.has(id))queues.set(id,{jobs:[]});
	const queue=queues.get(id);
	queue.jobs.push({run,label,since:Date.now()});
	if(queue.turn&&!isStale(queue.turn))return;
	if(queue.turn)dropStalePresses(host,queue,[queue.turn]);
	startNext(host,queue);
}
const isAsked=({character,values},input)=>!input.when||input.when(character,values);
const fitted=(input,value)=>(input.list?value:fit(input,value));
function defaultOf({character,values},input){
	return input.follow?fitted(input,input.follow(character,values)):input.list?null:input.default;
}
function offeredBy({character,values},input){
	if(!input.among)return input.list?character.rows(input.list):null;
	return unique(input.among(character,values)).filter((each)=>each!==""&&each!==null&&same(each,fitted(input,each)));
}
function presetOf(run,input,offered){
	const fallback=defaultOf(run,input);
	return!offered||among(fallback,offered)?fallback:offered.length?offered[0]:input.list?null:"";
}
function readAnswer(run,input,text){
	if(input.list)return text?run.character.findRow(input.list,text)||run.refuse("That row is gone."):undefined;
	const value=readAs(input,text);
	if(value===undefined&&text&&text.trim()&&!input.table)run.refuse(`${input.label}: "${text}" is ${input.type.complaint.toLowerCase()}.`);
	if(value!==undefined&&input.type.numeric&&input.type.isPastLimit(text,input)){
		run.refuse(`${input.label} must be at ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}.`);
	}
	return value;
}
function inputValue(run,input,text){
	if(!isAsked(run,input))return defaultOf(run,input);
	const[value,offered]=[readAnswer(run,input,text),offeredBy(run,input)];
	if(offered&&!offered.length&&input.type&&input.type.numeric)run.refuse(`${input.label}: there is nothing to choose from.`);
	if(value===undefined||(offered&&(value===""||!offered.length)))return presetOf(run,input,offered);
	return!offered||among(value,offered)?value:run.refuse(`${input.label}: that is not on offer now.`);
}
function optionsOf({character},input,offered){
	if(input.list){
		const title=(row)=>(input.title&&row.get(input.title))||`Row ${character.rows(input.list).indexOf(row) + 1}`;
		return offered.map((row)=>[row.id,title(row)]);
	}
	if(input.table){
		const entries=(offered||input.table.ids).map((id)=>[id,input.table.cell(id,input.title)]);
		return input.optional&&!offered?[["","None"]].concat(entries):entries;
	}
	if(offered)return offered.map((number)=>[toText(number),toText(number)]);
	return typeof input.default==="boolean"?[["0","No"],["1","Yes"]]:null;
}
function questionFor(run,name,input){
	if(!isAsked(run,input))return null;
	const offered=offeredBy(run,input);
	const[options,preset]=[optionsOf(run,input,offered),presetOf(run,input,offered)];
	return options&&options.length<2?null:{name,label:input.label,options,preset:input.list?preset.id:toText(preset)};
}
function askFor(run,inputs,answers,then){
	const questions=[];
	let rest=inputs;
	try{
		for(;rest.length&&!questions.some(({name})=>(rest[0][1].needs||[]).includes(name));rest=rest.slice(1)){
			const[name,input]=rest[0];
			const question=!answers.has(name)&&questionFor(run,name,input);
			if(question)questions.push(question);
			else run.values[name]=inputValue(run,input,answers.get(name));
		}
	}catch(stop){
		if(!(stop instanceof Stop))throw stop;
		return then();
	}
	if(!questions.length)return then();
	return run.character.host.ask(questions,(replies)=>{
		questions.forEach(({name},index)=>answers.set(name,replies[index]));
		askFor(run,inputs.filter(([name])=>!run.made(name)),answers,then);
	});
}
const LATE="The answer came too late, so nothing was changed. Press it again.";
function pressedRow(run,listId,{id,isInView}){
	const row=id&&!run.character.host.isGone(listId,id)&&(run.character.findRow(listId,id)||(isInView&&run.character.addRow(listId)));
	return row||run.refuse("That row is gone.");
}
function settleStandIn({character,values:{row}}){
	if(!row||!row.isNew)return;
	if(row.entered.size||!character.holds(row))character.removed.push({listId:row.listId,id:character.rowId});
	else character.removeRow(row);
}
function attempt({action,row,answers,scene,newCharacter},faces,isRehearsal){
	const run=Object.assign(new ActionRun(newCharacter(),action,faces,isRehearsal),{scene});
	try{
		if(scene.check)scene.check(run);
		if(!run.character.has(action))run.refuse(`${action.label} is not for this kind of character.`);
		if(action.list)run.values.row=pressedRow(run,action.list,row);
		for(const[name,input]of Object.entries(action.inputs)){
			run.values[name]=inputValue(run,input,input.stored&&!answers.has(name)?(run.values.row||run.character.top).stored(input.stored):answers.get(name));
		}
		checkFields(run,action.reads,action.own);
		if(action.aim)action.aim(run);
		action.steps(run.character,run.values,run);
		run.character.fillLists();
	}catch(stop){
		if(!(stop instanceof Stop))throw stop;
		Object.assign(run,{stop,character:newCharacter()});
	}
	return run;
}
function commit(host,job,run,done){
	if(done.isDropped())return host.post(refusalCard(job.action,run.character,cardPart(run,"whisper"),LATE),done);
	settleStandIn(run);
	if(RULES.remember)RULES.remember(run,job.newCharacter());
	const send=()=>(RULES.dispatch?RULES.dispatch(host,run,done):done());
	const whisper=()=>(run.secrets.length?host.post(secretCard(run),send):send());
	return job.scene.save?job.scene.save(run,whisper):run.character.save(whisper);
}
function performStepwise(host,job,faces,done){
	const run=attempt(job,faces,false);
	if(run.stop&&run.stop.handful)host.roll(run.stop.handful,(more)=>(more?performStepwise(host,job,faces.concat([more]),done):done()),run);
	else if(run.stop&&run.stop.unread)job.readAlso(run.stop.unread,(wider)=>(faces.length?performStepwise(host,wider,faces,done):perform(host,wider,done)));
	else if(run.stop)host.post(refusalCard(job.action,run.character,cardPart(run,"whisper"),run.stop.refusal,run.stop.title),done);
	else if(job.action.isQuiet&&!job.scene.changes)commit(host,job,run,done);
	else host.post(resultCard(run),()=>commit(host,job,run,done));
}
function hasOverfullPool(character,{writes=[],writesOwn=[]}){
	const isOverfull=(record,name)=>record.fields[name].pool&&compare(record.get(name),record.get(`${name}_max`))>0;
	const isWritten=(record,name)=>writes.concat(writesOwn).includes(keyOf(record.listId,name));
	return character.records().some((record)=>character.affectedIn(record).some((name)=>isWritten(record,name)&&isOverfull(record,name)));
}
function perform(host,job,done){
	const mayRollOnCard=host.rollOnCard&&!job.scene.changes&&!hasOverfullPool(job.newCharacter(),job.action);
	const isRolled=mayRollOnCard&&host.rollOnCard((...dice)=>attempt(job,...dice),(run)=>commit(host,job,run,done));
	if(!isRolled)performStepwise(host,job,[],done);
}
function readFor(host,asked,named,then){
	const{action,row}=asked;
	const adds=(action.adds||[]).map(newRowIn);
	const changed=reaching(action.writes).concat(reaching(action.writesOwn,THIS_ROW),...adds);
	const alsoRead=reaching(named.concat(action.reads,action.saves||[])).concat(reaching((action.own||[]).concat(action.savesOwn||[]),THIS_ROW));
	const extend=(request)=>{
		if(RULES.remember)request.add("","rp_undo");
		if(RULES.dispatch)["rp_applied","rp_shared"].forEach((name)=>request.add("",name));
		Object.values(action.inputs).forEach(({stored})=>stored&&request.add(action.list,stored,false));
	};
	readPlanned(host,(kind)=>makePlan(changed,alsoRead,false,kind),row.id,extend,(plan,snapshot)=>{
		const newCharacter=()=>new Character(host,plan,snapshot,row.id);
		const readAlso=(name,again)=>readFor(host,asked,named.concat(name),again);
		then(Object.assign({newCharacter,readAlso},asked),snapshot);
	});
}
function begin(host,asked){
	const{action}=asked;
	const run=(done)=>
		readFor(host,asked,[],(job,snapshot)=>{
			if(!isOutdated(snapshot))return(host.handOver&&host.handOver(asked,snapshot,done))||perform(host,job,done);
			return openCharacter(host,(isOurs)=>(isOurs?run(done):host.post(refusalCard(action,job.newCharacter(),false,NEWER_NOTICE),done)));
		});
	enqueue(host,run,action.label);
}
function press(host,action,row={},given=[],scene={}){
	const answers=new Map(given);
	const start=()=>begin(host,{action,row,answers,scene});
	const inputs=Object.entries(action.inputs);
	if(!scene.pick&&inputs.every(([name,input])=>input.stored||answers.has(name)))return start();
	const reads=reaching(action.picks).concat(reaching(action.picksOwn,THIS_ROW));
	const job=(done)=>
		readPlanned(host,(kind)=>makePlan([],reads,false,kind),row.id,null,(plan,snapshot)=>{
			if(isOutdated(snapshot))return openCharacter(host,(isOurs)=>(isOurs?job(done):done(start())));
			if(!isFor(action,plan.kind))return done(start());
			const run=new ActionRun(new Character(host,plan,snapshot,row.id),action,[],false);
			if(plan.lists.includes(action.list))run.values.row=run.character.findRow(action.list,row.id)||new Record(run.character,action.list,{texts:new Map()});
			const prompted=inputs.filter(([,input])=>!input.stored);
			askFor(run,prompted,answers,()=>(scene.pick&&prompted.every(([name])=>run.made(name))?scene.pick(scene,run,start):start()));
			return done();
		});
	return enqueue(host,job,action.label);
}
const MOST_TARGETS=8;
const targetCount=({action,character,values})=>clamp(action.target(character,values),0,MOST_TARGETS);
const namesOfTarget=({targetReads={}})=>["rp_build"].concat(RULES.hasKinds?KIND:[],Object.keys(targetReads));
function valuesOfTarget(run,{character,name,texts}){
	if(!character)run.refuse("That token has no character sheet that can be read.");
	if(texts&&texts.get("rp_build")!==RULES.build)run.refuse(`The sheet of ${name || "the target"} must be opened once first.`);
	const values={target:true,"target.character_name":name};
	for(const[id,readDerived]of Object.entries(run.action.targetReads||{})){
		const field=RULES.attributes[id];
		const isOwn=!field.kinds||field.kinds.includes(texts.get(KIND));
		const read=!isOwn?field.default:field.formula?readDerived(texts.get(id)||""):readAs(field,texts.get(id));
		if(read===undefined&&(field.formula||field.follow))run.refuse(`The ${id} of ${name} cannot be read.`);
		values[`target.${id}`]=read===undefined?field.default:read;
	}
	return values;
}
function turnTo(run,picked){
	if(picked)Object.assign(Object.assign(run,{target:picked.target}).values,picked.values);
}
function takeAim(run){
	const{targets=[]}=run.scene;
	const length=targets.length&&targetCount(run);
	run.picked=Array.from({length},(_,place)=>targets[place%targets.length]).map((target)=>({target,values:valuesOfTarget(run,target)}));
	turnTo(run,run.picked[0]);
}
const MOST_PRESSES=5;
const address=(record)=>[record.listId,(record.id||"").toLowerCase()];
const entries=(row)=>editableFields(row.listId).map(([name])=>[name,row.entryText(name)]);
const recordAt=(character,[listId,id])=>(listId?character.findRow(listId,id):character.top);
const pressesOf=(character)=>readJson(character.top.stored("rp_undo")).presses||[];
const store=(character,presses)=>(character.top.writes.rp_undo=JSON.stringify({presses:presses.slice(-MOST_PRESSES)}));
function nameOf(run){
	const{label,list}=run.action;
	const[title,subtitle]=[cardPart(run,"title")||label,cardPart(run,"subtitle")];
	return list&&subtitle&&title===label?`${title} (${subtitle})`:title;
}
function remember(run,earlier){
	const{character}=run;
	if(run.action.isForgotten)return;
	character.nameNewRows();
	const changed=[];
	for(const record of character.records().filter((each)=>!each.isNew||each===run.values.row)){
		const before=record.isNew?new Record(earlier,record.listId,{texts:new Map()}):recordAt(earlier,address(record));
		for(const name of character.affectedIn(record).filter((each)=>!record.fields[each].formula&&!record.fields[each].isInput)){
			const texts=[before,record].map((each)=>each.entryText(name));
			if(texts[0]!==texts[1])changed.push([address(record),name,...texts]);
		}
	}
	const added=run.added.filter((row)=>character.holds(row)).map((row)=>[address(row),entries(row)]);
	const removed=run.removed.filter((row)=>!row.isNew).map((row)=>[address(row),entries(recordAt(earlier,address(row)))]);
	store(character,pressesOf(character).concat({name:nameOf(run),changed,added,removed}));
}
function undo(run){
	const{character}=run;
	const presses=pressesOf(character);
	const last=presses.pop();
	if(!last)run.refuse("There is nothing to undo.");
	const left=new Set();
	const stands=(record,name,text)=>
		record.entryText(name)===text||!left.add(record.listId?RULES.lists[record.listId].label:record.fields[name].label);
	const present=(items)=>items.map(([place,...rest])=>[recordAt(character,place),...rest]).filter(([record])=>record);
	const restored=present(last.changed).filter(([record,name,,after])=>character.has(record.fields[name])&&stands(record,name,after));
	const unwanted=present(last.added).filter(([row,texts])=>texts.every(([name,text])=>stands(row,name,text)));
	unwanted.forEach(([row])=>character.removeRow(row));
	for(const[[listId,id],texts]of last.removed.filter(([[each]])=>character.has(RULES.lists[each]))){
		const row=character.addRow(listId);
		restored.push(...texts.map((entry)=>[row,...entry]));
		character.nameNewRows();
		const places=[].concat(...presses.map((press)=>press.changed.concat(press.added))).map(([place])=>place);
		places.filter((place)=>place[0]===listId&&place[1]===id).forEach((place)=>(place[1]=row.id.toLowerCase()));
	}
	for(const isFleeting of[false,true]){
		for(const[record,name,text]of restored){
			if(Boolean(record.fields[name].fleeting)===isFleeting)record.enter(name,text===null?undefined:text);
		}
	}
	store(character,presses);
	run.say(0,`Took back: ${last.name}.`);
	if(left.size)run.say(0,`Changed since, and left alone: ${[...left].sort().join(", ")}.`);
}
function holdToLimits(character,key){
	const{listId,name,field}=graph.get(key);
	const record=listId?character.findRow(listId,character.rowId):character.top;
	if(record&&!field.isInput&&record.fault(name)==="limited")record.enter(name,toText(record.get(name)));
}
function recalculate(host,edit,done,trustsTotals){
	const changed=RULES.hasKinds&&edit.key===KIND?everything():edit.changed;
	readPlanned(host,(kind)=>makePlan(changed,[],trustsTotals,kind),edit.rowId,null,(plan,snapshot)=>{
		const{attributes}=snapshot;
		if(isOutdated(snapshot))return openCharacter(host,(isOurs)=>(isOurs?recalculate(host,edit,done,true):done()),edit.key);
		const isUnreadable=(name)=>!attributes.has(name)||RULES.attributes[name].kept(attributes.get(name))===undefined;
		if([...plan.kept].some(isUnreadable))return recalculate(host,edit,done,false);
		const character=new Character(host,plan,snapshot,edit.rowId);
		if(plan.affected.has(edit.key))holdToLimits(character,edit.key);
		character.fillLists();
		return character.save(done);
	});
}
const edited=(host,edit)=>enqueue(host,(done)=>recalculate(host,edit,done,true));
const halves=(key)=>(graph.get(key).field.pool?[key,`${key}_max`]:[key]);
const fieldEdited=(host,key,rowId)=>edited(host,{changed:reaching(halves(key),rowId&&THIS_ROW),rowId,key});
const rowAdded=(host,listId,rowId,key)=>edited(host,{changed:newRowIn(listId),rowId,key});
const rowsChanged=(host,listId)=>edited(host,{changed:reaching([listId])});
const isUntouched=(row,holder)=>
	editableFields(row.listId).every(([name])=>name===holder||(!row.fault(name)&&toText(row.get(name))===toText(row.unedited(name))));
function fillList(character,listId,holder,entries){
	const filled=readJson(character.top.writes.rp_filled||character.top.stored("rp_filled"));
	const offered=new Map(filled[listId]);
	const wanted=unique(entries.filter(Boolean));
	const dropped=Array.from(offered.keys()).filter((entry)=>!wanted.includes(entry));
	const fresh=wanted.filter((entry)=>!offered.has(entry));
	const rowsOf=(entry)=>character.rows(listId).filter((row)=>row.get(holder)===entry);
	for(const entry of dropped){
		const spare=offered.get(entry)&&rowsOf(entry).find((row)=>isUntouched(row,holder));
		if(spare)character.removeRow(spare);
		offered.delete(entry);
	}
	for(const entry of fresh){
		offered.set(entry,!rowsOf(entry).length);
		if(offered.get(entry))Object.assign(character.addRow(listId),{source:entry}).enter(holder,entry);
	}
	if(!dropped.length&&!fresh.length)return false;
	filled[listId]=Array.from(offered);
	character.top.writes.rp_filled=JSON.stringify(filled);
	return true;
}
const BLOCK=/\ufdd3([a-z0-9-]*)\ufdd4/;
const EMPHASIS=/([\ufdd0-\ufdd2])([^]*?)\1/g;
function blocksOf(text){
	const pieces=["",...text.split(BLOCK)];
	return pieces.map((style,place)=>[style,(pieces[place+1]||"").trim()]).filter(([style,words],place)=>!(place%2)&&(style||words));
}
const withEmphasis=(text,draw)=>
	text.replace(EMPHASIS,(_,mark,inside)=>inside.replace(/\S(.*\S)?/g,(words)=>draw(words,mark.charCodeAt(0)-0xfdcf)));
const DAMAGED_BUTTON="This button is damaged, so nothing was changed.";
const OUTDATED="This button is from another version of the sheet, so nothing was changed.";
const packed=(text="")=>text.replace(/[^A-Ya-z0-9]/g,(letter)=>`Z${letter.charCodeAt(0).toString(36)}Z`);
const unpacked=(text)=>text.replace(/Z([a-z0-9]+)Z/g,(_,code)=>String.fromCharCode(parseInt(code,36)));
const sealOf=(body)=>hashOf(body,2166136261).toString(36);
const newParcel=(parts)=>
	Object.assign({time:Date.now(),nonce:Math.random().toString(36).slice(2,10),recipient:{},sender:{},targets:[]},parts);
function parcelText({time,nonce,to,action,inputs,row,recipient,sender,targets}){
	const answers=Object.keys(RULES.actions[action].inputs).map((name)=>(inputs.get(name)===undefined?"":`v${inputs.get(name)}`));
	const addresses=[].concat(...[recipient,sender,...targets].map(({character,token,name},place)=>[character,token,place>1?name:""]));
	const body=["rp",RULES.build,time.toString(36),nonce,to,action,row,...answers,...addresses].map(packed).join("-");
	return`${body}-${sealOf(body)}`;
}
function readParcel(text){
	const[,body,seal]=/^(rp-[A-Za-z0-9-]+)-([a-z0-9]+)$/.exec(String(text))||[];
	if(!body||seal!==sealOf(body))return{fault:DAMAGED_BUTTON};
	const[,build,time,nonce,to,action,row,...rest]=body.split("-").map(unpacked);
	if(build!==RULES.build)return{fault:OUTDATED};
	if(!Object.keys(RULES.actions).includes(action)||!/^[a-z0-9]{1,12}$/.test(time)||!/^[a-z0-9]{1,12}$/.test(nonce))return{fault:DAMAGED_BUTTON};
	const answers=Object.keys(RULES.actions[action].inputs).map((name)=>[name,rest.shift()]);
	const addresses=[];
	while(rest.length)addresses.push({character:rest.shift(),token:rest.shift()||"",name:rest.shift()||""});
	if(addresses.length<2||!addresses.every(({character,token})=>/^[\w-]*$/.test(character+token)))return{fault:DAMAGED_BUTTON};
	const[recipient,sender,...targets]=addresses;
	const inputs=new Map(answers.filter(([,answer])=>answer).map(([name,answer])=>[name,answer.slice(1)]));
	return{time:parseInt(time,36),nonce,to,action,inputs,row,recipient,sender,targets};
}
function sendAction(run,action,to,label,values,isPrivate){
	const addressee={target:run.target,sender:run.scene.sender}[to];
	if(!addressee&&(to==="target"||to==="sender"))return;
	const inputs=new Map(Object.entries(values).map(([name,value])=>[name,toText(value)]));
	run.sent=(run.sent||[]).concat({action,to,label,inputs,addressee,isPrivate});
}
function buttonFor(parcel){
	const{label,recipient,to}=parcel;
	const whom=to==="target"?recipient.name:!recipient.character&&"selected token";
	return{label:whom?`${label} \u2192 ${whom}`:label,character:recipient.character,text:parcelText(parcel)};
}
function dispatch(host,run,done){
	const{character,scene,values}=run;
	const sender=scene.self||{character:host.characterId()};
	const parcels=(run.sent||[]).map((each)=>{
		const row=RULES.actions[each.action].list?(values.row.id||character.rowId).toLowerCase():"";
		const own={recipient:sender,row,targets:(run.picked||[]).map(({target})=>target)};
		return newParcel(Object.assign({sender,recipient:each.addressee||{}},each,each.to==="self"&&own));
	});
	if(!parcels.length)return done();
	const isWhispered=cardPart(run,"whisper");
	const title=(!isWhispered&&cardPart(run,"title"))||run.action.label;
	const post=(some,isSecret,then)=>
		some.length?host.post({name:character.get("character_name"),title,isWhispered:isSecret,buttons:some.map(buttonFor)},then):then();
	const secret=parcels.filter(({to,isPrivate})=>isPrivate||(isWhispered&&to==="self"));
	const[offers,sent]=[true,false].map((isOffer)=>parcels.filter((each)=>!secret.includes(each)&&(each.to==="self")===isOffer));
	return host.forward(sent,(left)=>post(secret,true,()=>post(left.concat(offers),false,done)));
}
const GOOD_FOR_MS=60*60*1000;
const MOST_REMEMBERED=100;
function ledgerOf(character){
	const{taken,floor}=readJson(character.top.stored("rp_applied"));
	return{taken:Array.isArray(taken)?taken.filter(Array.isArray):[],floor:Number(floor)||0};
}
function checkUnused(run,{time,nonce}){
	const{taken,floor}=ledgerOf(run.character);
	if(taken.some(([each])=>each===nonce))run.refuse("That has been done already.");
	if(Math.abs(Date.now()-time)>GOOD_FOR_MS)run.refuse("That card is more than an hour old, so nothing was changed.");
	if(time<=floor)run.refuse("That card is too far back, so nothing was changed.");
}
function ledgerWith(character,{time,nonce}){
	const{taken,floor}=ledgerOf(character);
	const live=taken.filter(([,at])=>Date.now()-at<=GOOD_FOR_MS).concat([[nonce,time]]);
	const forgotten=live.splice(0,Math.max(0,live.length-MOST_REMEMBERED));
	return JSON.stringify({taken:live,floor:Math.max(floor,...forgotten.map(([,at])=>Math.min(at,Date.now())))});
}
const MOST_CHANGES=8;
const isShared=({character,scene})=>scene.sender&&!(scene.self||{}).token&&character.top.stored("rp_shared")==="1";
function changeWords(run){
	const{character,assigned,added,removed}=run;
	const isRelative=isShared(run);
	const steps=assigned.filter(({before,value,wanted})=>!same(before,isRelative?wanted:value));
	const names=[...new Set(steps.filter(({record})=>!record.listId).map(({name})=>name))];
	const words=names.map((name)=>{
		const[own,{label,type},now]=[steps.filter((each)=>!each.record.listId&&each.name===name),RULES.attributes[name],character.get(name)];
		if(type.numeric&&isRelative)return`${label} ${signed(sum(own.map(({ before, wanted }) => subtract(wanted, before))))}`;
		if(same(own[0].before,now))return"";
		return`${label} ${type.numeric ? [own[0].before, now].map(toText).join(" \u2192 ") : typeof now !== "boolean" ? "changed" : now ? "on" : "off"}`;
	});
	const rows=steps.map(({record})=>record).concat(added,removed);
	const lists=Object.keys(RULES.lists).filter((id)=>rows.some(({listId})=>listId===id));
	const changes=words.filter(Boolean).concat(lists.map((id)=>`${RULES.lists[id].label} changed`));
	if(changes.length>MOST_CHANGES)changes.splice(MOST_CHANGES-1,Infinity,`and ${changes.length - MOST_CHANGES + 1} more`);
	const all=changes.join("; ");
	return isRelative?`Several tokens share this sheet, so it was not changed. Mark on the token: ${all || "nothing"}`:all||"Nothing changed";
}
function saveTaken(run,parcel,then){
	const{character}=run;
	const ledger={rp_applied:ledgerWith(character,parcel)};
	if(isShared(run))return character.host.write(changesOf(parcel.recipient.character?ledger:{}),then);
	Object.assign(character.top.writes,ledger);
	return character.save(then);
}
function take(host,parcel,more){
	const action=RULES.actions[parcel.action];
	const isSent=parcel.to!=="self";
	const given=isSent?Object.keys(action.inputs).map((name)=>[name,parcel.inputs.get(name)]):[...parcel.inputs];
	const scene={
		parcel,
		targets:isSent?[]:parcel.targets,
		sender:isSent&&parcel.sender,
		check:(run)=>checkUnused(run,parcel),
		changes:isSent&&changeWords,
		save:(run,then)=>saveTaken(run,parcel,then),
	};
	press(host,action,{id:parcel.row},given,Object.assign(scene,more));
}
const objectOf=(pairs)=>plainObject(...pairs.map(([key,value])=>({[key]:value})));
const mapValues=(object,change)=>objectOf(Object.keys(object).map((key)=>[key,change(object[key],key)]));
function plainValue(record,name){
	const value=record.get(name);
	const text=record.fault(name)?record.entry(name):toText(value);
	return record.fields[name].type.numeric&&String(Number(text))===text?Number(text):typeof value==="boolean"?value:text;
}
function valuesOf(record,isFollowing){
	const fields=editableFields(record.listId).filter(([name,field])=>Boolean(field.follow&&record.entry(name)===undefined)===isFollowing);
	return objectOf(fields.map(([name])=>[name,plainValue(record,name)]));
}
const seal=(rows)=>JSON.stringify(rows).replace(/[^]/g,(letter)=>letter.charCodeAt(0).toString(16).padStart(4,"0"));
const unseal=(text)=>JSON.parse(text.replace(/.{4}/g,(digits)=>String.fromCharCode(parseInt(digits,16))));
function rowsOf(character,listId){
	const rows=character.rows(listId).map((row)=>valuesOf(row,false));
	return RULES.lists[listId].secret&&rows.length?`sealed:${seal(rows)}`:rows;
}
function exportText(character){
	const{top}=character;
	const{systems}=storedHistory(top.texts);
	const isUnreadable=(record)=>editableFields(record.listId).some(([name])=>record.fault(name)==="unreadable");
	const data={
		system:RULES.name,
		version:RULES.version,
		attributes:valuesOf(top,false),
		lists:mapValues(RULES.lists,(_,listId)=>rowsOf(character,listId)),
		filled:wholePlan().fills.length?mapValues(readJson(top.stored("rp_filled")),objectOf):undefined,
		followed:valuesOf(top,true),
		as_typed:character.records().some(isUnreadable)||undefined,
		systems,
	};
	return JSON.stringify(data,null,1);
}
function withCharacter(host,label,use){
	const request=requestFor(wholePlan(),"",[...HISTORY_NAMES,"rp_transfer","rp_replaced","rp_report"]);
	const job=(done)=>{
		const report=(words,more)=>host.write(changesOf(Object.assign({rp_report:words},more)),done);
		const load=()=>host.read(request,(snapshot)=>use(new Character(host,wholePlan(),snapshot),report,done));
		openCharacter(host,(isOurs)=>(isOurs?load():report("Nothing was done, since this character is from a newer sheet.")));
	};
	enqueue(host,job,label);
}
function exportCharacter(host){
	withCharacter(host,"Export",(character,report)=>report("Exported. Copy all of the box.",{rp_transfer:exportText(character)}));
}
const DAMAGED="That text is damaged.";
const isMapping=(value)=>value&&typeof value==="object"&&!Array.isArray(value);
const formerIn=(scope)=>(plainObject(RULES.formerNames)[scope]||"").split(" ").filter(Boolean);
const todaysList=(name)=>Object.keys(RULES.lists).find((id)=>namesOf(id,RULES.lists[id]).includes(name));
class Unfit extends Error{}
function demand(holds,reason){
	if(!holds)throw new Unfit(reason);
}
function parse(text){
	try{
		return JSON.parse(text);
	}catch(error){
		throw new Unfit("That is not a whole exported character. A character file must be saved as .json to be pasted here.");
	}
}
function historyOf({system="",version="",migrated,systems}){
	const isRecord=(record)=>isMapping(record)&&Array.isArray(record.migrations);
	demand(Array.isArray(migrated||[])&&Array.isArray(systems||[])&&(systems||[]).every(isRecord),DAMAGED);
	const history=format1History(String(system),String(version),(migrated||[]).map(String));
	history.sawDefaults=history.wasPlayed&&Boolean(migrated)&&!systems;
	if(systems)history.systems=systems.map((record)=>Object.assign(record,{migrations:record.migrations.map(String)})).concat(history.systems);
	return Object.assign(history,{isExact:Boolean(systems)});
}
function rowOf(values,listId,implied,history,where){
	demand(isMapping(values),`${where} must hold names and values.`);
	const today=listId&&todaysList(listId);
	const fields=plainObject(listId&&!today?{}:fieldsOf(today));
	const[texts,standings]=[new Map(),plainObject()];
	for(const[name,value]of Object.entries(Object.assign({},implied,values))){
		const isKnown=(fields[name]&&!fields[name].isInput)||formerIn(listId).includes(name);
		demand(isKnown||!Object.keys(values).includes(name),`This sheet has no "${name}" in ${where}.`);
		if(value===null||!isKnown||(fields[name]&&fields[name].formula))continue;
		demand(typeof value!=="object",`"${name}" in ${where} must be one value.`);
		texts.set(name,typeof value==="number"?String(value):toText(value));
		standings[name]="E";
	}
	return{texts,standings:Object.assign(standings,history.fields[listId]),where,isNew:true};
}
function snapshotOf(data,history){
	const{attributes={},lists={},filled={},defaults={},followed={}}=data;
	demand([lists,filled,defaults,followed].every(isMapping)&&Object.values(filled).every(isMapping),DAMAGED);
	const implied=(listId)=>
		objectOf(Object.entries(defaults).filter(([key])=>key.replace(/\.?[^.]*$/,"")===listId).map(([key,value])=>[key.split(".").pop(),value]));
	const follows=(name)=>editableFields("").some(([id,field])=>field.follow&&namesOf(id,field).includes(name));
	const shown=objectOf(Object.entries(followed).filter(([name])=>!follows(name)));
	const{texts,standings}=rowOf(attributes,"",Object.assign(shown,implied("")),history,"the attributes");
	texts.set("rp_filled",JSON.stringify(mapValues(filled,(offered)=>Object.entries(offered))));
	const stored=new Map();
	const wanted=Object.keys(RULES.lists).map((listId)=>[listId,...sourcesOf(history,listId)]);
	[].concat(...wanted,(RULES.migrations||[]).map((each)=>each.from)).forEach((listId)=>stored.set(listId,[]));
	for(const[listId,held]of Object.entries(lists)){
		const rows=typeof held==="string"&&held.startsWith("sealed:")?unseal(held.slice(7)):held;
		demand(listId&&(todaysList(listId)||formerIn(listId).length||formerIn("").includes(listId)),`This sheet has no list "${listId}".`);
		demand(Array.isArray(rows),`"${listId}" must hold rows.`);
		stored.set(listId,rows.map((row,index)=>rowOf(row,listId,implied(listId),history,`row ${index + 1} of ${listId}`)));
	}
	return{attributes:texts,standings,lists:stored};
}
function checkKinship(data,history){
	const names=Object.keys(Object.assign({},data.defaults,data.attributes));
	const rows=Object.values(data.lists||{}).filter((each)=>each.length);
	demand(names.length||rows.length,"That text holds no character: its attributes and lists are empty.");
	const own=editableFields("").filter(([,field])=>!field.follow);
	const shared=own.filter(([id,field])=>namesOf(id,field).some((name)=>names.includes(name)));
	const isKin=history.systems.some((record)=>RULES.systems.some((system)=>!system.isLibrary&&isSameSystem(record,system)));
	demand(isKin||2*shared.length>own.length,`That character is from another game, ${data.system}.`);
}
function checkValues(character,data){
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,field]of editableFields(record.listId)){
			const text=record.entered.has(name)?"":record.stored(name);
			const mayStay=data.as_typed||(field.table&&(RULES.retired||[]).some((each)=>each.endsWith(`.${text}`)));
			const isRead=!text||!text.trim()||(field.type.check||field.type.read)(text,field)!==undefined;
			demand(isRead||mayStay,`"${name}" in ${record.where || "the attributes"} cannot be "${text}".`);
		}
	}
}
function imported(host,text){
	const data=parse(text);
	demand(isMapping(data)&&(data.attributes||data.lists),"That text holds no attributes and no lists.");
	const history=historyOf(data);
	demand(!isFromNewerRules(history),`That character is from version ${data.version}, which is newer than this sheet.`);
	const snapshot=snapshotOf(data,history);
	checkKinship(data,history);
	const{character,notes}=upgraded(host,snapshot,history);
	checkValues(character,data);
	return{character,notes:notes.concat(faultNotes(character))};
}
function changesFor(character,previous){
	const{top}=character;
	for(const[name,field]of editableFields("")){
		if(top.entry(name)===undefined&&name!=="character_name")top.enter(name,undefined);
		if(field.flag)top.writes[field.flag]="";
	}
	if(!top.get("character_name"))top.enter("character_name",previous.get("character_name"));
	const kept=Array.from(top.texts).filter(([name])=>name==="rp_filled"||name===marksName("")||(top.fields[name]&&top.stored(name)!==undefined));
	top.writes=Object.assign(objectOf(kept),top.writes);
	character.removed=previous.records().slice(1).map(({listId,id})=>({listId,id}));
	return character.changes(true);
}
function importCharacter(host){
	withCharacter(host,"Import",(previous,report,done)=>{
		const text=(previous.top.stored("rp_transfer")||"").trim();
		if(!text)return/^Imported/.test(previous.top.stored("rp_report"))?done():report("Paste an exported character into the box first.");
		let found;
		try{
			found=imported(host,text);
		}catch(error){
			return report(`Nothing was imported. ${error instanceof Unfit ? error.message : DAMAGED}`);
		}
		const changes=changesFor(found.character,previous);
		const words=withLines(`Imported ${found.character.get("character_name") || "the character"}.`,found.notes);
		const[before,after]=[previous,found.character].map((each)=>JSON.stringify(parse(exportText(each)),(key,value)=>(key==="systems"?0:value)));
		if(before!==after)changes.attributes.rp_replaced=exportText(previous);
		Object.assign(changes.attributes,{rp_transfer:"",rp_report:words,rp_undo:""});
		return writeWhole(host,changes,historyAfter(storedHistory(previous.top.texts)),()=>openCharacter(host,done));
	});
}
function offerReplaced(host){
	withCharacter(host,"Bring back",({top},report)=>
		report("The box holds the character that the last import replaced. Press Import to bring it back.",{rp_transfer:top.stored("rp_replaced")||""})
	);
}
function hasRun(migration,{systems}){
	const isAnothers=(record,id)=>
		RULES.migrations.some((other)=>other.system!==migration.system&&other.ids.includes(id)&&isSameSystem(record,RULES.systems[other.system]));
	return systems.some((record)=>migration.ids.some((id)=>record.migrations.includes(id)&&!isAnothers(record,id)));
}
const dueMigrations=(history)=>RULES.migrations.filter((migration)=>!hasRun(migration,history));
function oldValue(source,written,input,history){
	const{before,standings,entered,origins,fields={}}=source;
	const name=namesOf(written,input).find((each)=>(standings[each]?isInUse(standings[each]):before.get(each)))||written;
	const[heir]=Object.entries(fields).find(([id,field])=>namesOf(id,field).includes(name))||[];
	if(heir&&entered.has(heir))return{text:entered.get(heir).text,wasHeld:true};
	const text=movedTo(standings[name])?undefined:before.get(name);
	const seen=history.sawDefaults&&!standings[name]?input.seen:undefined;
	if(heir===name||(heir&&origins.has(heir))){
		return{text:source.stored(heir),wasHeld:origins.has(heir)||(history.wasPlayed&&!history.isExact)};
	}
	return{text:text===undefined?seen:text,wasHeld:isInUse(standings[name])||text||seen!==undefined};
}
function recordsOf({list,from},character,snapshot,history){
	if(list)return character.rows(list).filter((row)=>row.before);
	if(!from)return[character.top];
	return snapshot.lists.get(from).map(({id,texts,standings})=>({id,before:texts,standings:standings||standingsIn(history,from)}));
}
function migrate(character,snapshot,history){
	const notes=[];
	character.isMigrating=true;
	character.edits++;
	for(const migration of dueMigrations(history)){
		const inputs=Object.entries(migration.old);
		for(const source of recordsOf(migration,character,snapshot,history)){
			const found=inputs.map(([name,input])=>Object.assign({name,input},oldValue(source,name,input,history)));
			const gone=found.filter(({name})=>!Object.keys(source.fields||{}).includes(name));
			if(!(found.length?(gone.length?gone:found).some((each)=>each.wasHeld):history.wasPlayed))continue;
			const run=new ActionRun(character,migration,[],false);
			if(migration.list)run.values.row=source;
			for(const{name,input,text}of found){
				const value=readAs(input,text);
				if(value===undefined&&text&&text.trim())notes.push(`"${text}", stored as ${name}, could not be read and was not converted.`);
				run.values[`old_${name}`]=value===undefined?input.default:value;
			}
			migration.steps(character,run.values,run);
			run.added.forEach((row)=>(row.source=`${migration.ids[0]} ${source.source || source.id || ""}`));
			notes.push(...run.notes.map((note)=>note.text));
		}
	}
	character.isMigrating=false;
	character.edits++;
	return notes;
}
const asText=(text)=>text.replace(/\r/g,"").replace(/[&<>{}[\]|,#@%*`]/g,(c)=>`&#${c.charCodeAt(0)};`);
const translated=(text)=>(SHEET.keys&&SHEET.keys.has(text)&&getTranslationByKey(SHEET.keys.get(text)))||text;
function send(text,then){
	startRoll(text,({rollId,results})=>{
		finishRoll(rollId,{});
		then(results||{});
	});
}
const roll=(handful,then)=>send(`! {{dice=[[${handful}]]}}`,(results)=>then(results.dice.dice));
const MOST_INLINE_ROLLS=10;
const DIE_SLOTS=40;
const BLOCK_SLOTS=60;
const MARKS=["","dropped","good","bad"];
const TONES=["","critical","success","partial","failure"];
const POOL_COLOURS=4;
const filledIn=(card,fields)=>fields.concat([["who",asText(card.name)]]).filter(([,value])=>value);
function message(card,fields){
	const filled=fields.map(([name,value])=>`{{${name}=${value}}}`);
	return`${card.isWhispered ? "/w gm " : ""}&{template:rulepress} ${filled.join(" ")}`;
}
const formatted=(text)=>withEmphasis(asText(text),(words,weight)=>"*".repeat(weight)+words+"*".repeat(weight));
const tintOf=(colour)=>(/^#([0-9a-f]{6})$/i.exec(colour)||["",""])[1].toLowerCase();
function textFields(text){
	const blocks=blocksOf(text);
	if(!blocks.some(([style])=>style))return[["text",formatted(text)]];
	if(blocks.length>BLOCK_SLOTS)blocks.push(["",blocks.splice(BLOCK_SLOTS-1).map(([,words])=>words).join("\n")]);
	return[].concat(...blocks.map(([style,words],place)=>[[`s${place + 1}`,style||"paragraph"],[`t${place + 1}`,formatted(words)]]));
}
const diceOf=(card)=>
	[].concat(...card.pools.map((pool)=>pool.dice.map((die,place)=>{
		const caption=place?"":`${translated(pool.label)} ${pool.handful.replace("[", " [")}`.trim();
		const colour=`pool-${(pool.number % POOL_COLOURS) + 1}`+(tintOf(pool.colour)&&` sheet-tint-${tintOf(pool.colour)}`);
		return Object.assign({caption,colour,plain:`1${/d(\d+|F)/.exec(pool.handful)[0].replace("F", "3-2")}`},die);
	})));
function resultParts(card,open){
	const[rolled,plain,computed]=[[],[],{}];
	const put=(name,text,isLate)=>{
		if(isLate)computed[`c${name}`]=text||" ";
		else plain.push([name,formatted(text)]);
	};
	const isLate=(part,number)=>Boolean(open)&&open[part].includes(number);
	put("title",translated(card.title));
	put("subtitle",card.subtitle);
	put("tint",tintOf(card.colour));
	put("banner",card.banner,open&&open.banner);
	if(open&&open.tone)computed.ctone=TONES.indexOf(card.tone);
	else put("tone",card.tone);
	plain.push(...textFields(card.text));
	const dice=diceOf(card);
	dice.slice(0,DIE_SLOTS).forEach((die,index)=>{
		const slot=index+1;
		put(`p${slot}`,die.caption);
		put(`k${slot}`,[die.colour].concat(!open&&die.mark?`sheet-rp-${die.mark}`:[]).join(" "));
		if(!open)return put(`f${slot}`,`${die.face}${die.isExploded ? "!" : ""}`);
		computed[`r${slot}`]=MARKS.indexOf(die.mark);
		return rolled.push([`r${slot}`,`[[${die.plain}]]`]);
	});
	if(dice.length>DIE_SLOTS)put("more",`and ${dice.length - DIE_SLOTS} more`);
	let heading="";
	card.lines.filter((line)=>line.value||isLate("values",line.number)).forEach((line,index)=>{
		const slot=index+1;
		if((line.group||"")!==heading)plain.push([`g${slot}`,asText(translated((heading=line.group||"")))||"&#160;"]);
		put(`l${slot}`,translated(line.label));
		put(`d${slot}`,line.detail,isLate("details",line.number));
		const isExact=String(Number(line.value))===line.value;
		if(line.isTracked)rolled.push([isExact?`v${slot}`:"turn",`[[${line.value} &{tracker}]]`]);
		if(!line.isTracked||!isExact)put(`v${slot}`,line.value,isLate("values",line.number));
	});
	put("changes",card.changes||"");
	const notes=(late)=>card.notes.filter((note)=>isLate("notes",note.step)===late).map((note)=>note.text);
	put("notes",notes(false).join("\n"));
	if(open&&open.notes.length)put("notes",notes(true).join(" "),true);
	const placeholders=Object.keys(computed).filter((name)=>name[0]==="c").map((name)=>[name,"[[0]]"]);
	if(open&&placeholders.length+rolled.length>MOST_INLINE_ROLLS)return null;
	return{fields:filledIn(card,placeholders.concat(rolled,plain)),computed};
}
const linkOf=({label,link,character,text})=>`[${asText(label.replace(/\s+/g, " "))}](${link || ["~", character || "selected", "|rp-apply||", text].join("")})`;
function cardFields(card){
	if(card.lines)return resultParts(card).fields;
	const title=["title",asText(card.title)];
	if(card.buttons)return filledIn(card,[title,["buttons",card.buttons.map(linkOf).join(" ")]]);
	return filledIn(card,[title,...(card.secrets?[["secret","1"],["notes",formatted(card.secrets.join("\n"))]]:[["refused",asText(card.refusal)]])]);
}
const cardText=(card)=>message(card,cardFields(card));
const post=(card,then)=>send(cardText(card),()=>then());
const mayNeedMore=({handful})=>/^[^[]*[!r]/.test(handful);
function rollOnCard(open,attempt,then){
	const rehearsal=attempt([],true);
	const card=!rehearsal.stop&&rehearsal.throws.length&&!rehearsal.throws.some(mayNeedMore)&&resultCard(rehearsal);
	const draft=card&&resultParts(card,open);
	if(!draft)return false;
	startRoll(message(card,draft.fields),({rollId,results})=>{
		let slot=0;
		const run=attempt(rehearsal.throws.map(({dice})=>dice.map(()=>results[`r${++slot}`].dice[0])),false);
		finishRoll(rollId,resultParts(resultCard(run),open).computed);
		then(run);
	});
	return true;
}
const fullName=(name)=>getActiveCharacterId()+name.toLowerCase();
const waiting=new Map();
const beingWritten=new Set();
const lastRead=new Map();
const noteRead=(values)=>lastRead.set(getActiveCharacterId(),values);
function noteEntry(name,text){
	const key=fullName(name);
	const entry={text,isAtRisk:beingWritten.has(key)};
	waiting.set(key,entry);
	return()=>{
		const isLatest=waiting.get(key)===entry;
		if(isLatest)waiting.delete(key);
		return isLatest&&entry.isAtRisk;
	};
}
function hasUnreadEntry(name){
	const entry=waiting.get(fullName(name));
	return entry&&String((lastRead.get(getActiveCharacterId())||{})[name])!==entry.text;
}
function writeAroundEntries(values,then){
	Object.keys(values).filter(hasUnreadEntry).forEach((name)=>delete values[name]);
	const keys=Object.keys(values).map(fullName);
	if(!keys.length)return then();
	keys.forEach((key)=>beingWritten.add(key));
	return setAttrs(values,{silent:true},()=>{
		keys.forEach((key)=>beingWritten.delete(key));
		then();
	});
}
const ORDER="rp_row_order";
const sectionOf=(listId)=>`repeating_${listId.replace(/_/g, "")}`;
const rowPrefix=(listId,id)=>(listId?`${sectionOf(listId)}_${id}_`:"");
const deletedRows=new Set();
const knownRows=new Set();
const rowKey=(listId,id)=>getActiveCharacterId()+rowPrefix(listId,id.toLowerCase());
const isGone=(listId,id)=>deletedRows.has(rowKey(listId,id));
let lastStamp=0;
function seededRowId({place,text}){
	const spelt=(number,length)=>number.toString(36).padStart(length,"0");
	return`-N${spelt(place, 4)}${spelt(hashOf(text, 2166136261), 7)}${spelt(hashOf(text, place), 7)}`;
}
function newRowId(listId,seed){
	if(seed)return seededRowId(seed);
	const id=generateRowID();
	return knownRows.has(rowKey(listId,id))?newRowId(listId):knownRows.add(rowKey(listId,id))&&id;
}
function listRows(listIds,then){
	const found=new Map();
	if(!listIds.length)then(found);
	for(const listId of listIds){
		getSectionIDs(sectionOf(listId),(ids)=>{
			found.set(listId,[...new Set(ids.map((id)=>id.toLowerCase()))].filter((id)=>!isGone(listId,id)).sort());
			if(found.size===listIds.length)then(found);
		});
	}
}
function inDisplayOrder(rows,reporder){
	const dragged=String(reporder||"").toLowerCase().split(",");
	const rank=(row)=>dragged.indexOf(row.id)+1||dragged.length+(Number(row.texts.get(ORDER))||1e15);
	return rows.sort((a,b)=>rank(a)-rank(b));
}
function read(request,then){
	listRows([...request.lists.keys()],(ids)=>{
		const namesIn=(listId,id)=>{
			const{names,ownNames,isOrdered}=request.lists.get(listId);
			return[...names].concat(id===request.rowId?[...ownNames,ORDER]:isOrdered?ORDER:[]);
		};
		const wanted=new Set(request.attributes);
		for(const[listId,{isOrdered}]of request.lists){
			if(isOrdered)wanted.add(`_reporder_${sectionOf(listId)}`);
			for(const id of ids.get(listId))namesIn(listId,id).forEach((name)=>wanted.add(rowPrefix(listId,id)+name));
		}
		const answer=(values)=>{
			noteRead(values);
			const isStored=(value)=>value!==undefined&&value!==null&&typeof value!=="function";
			const textsOf=(prefix,names)=>new Map(names.filter((name)=>isStored(values[prefix+name])).map((name)=>[name,String(values[prefix+name])]));
			const lists=new Map();
			for(const listId of request.lists.keys()){
				const rows=ids.get(listId).map((id)=>{
					const names=namesIn(listId,id);
					const texts=textsOf(rowPrefix(listId,id),names);
					return{id,texts,isFresh:names.includes(ORDER)&&!texts.get(ORDER)};
				});
				lists.set(listId,inDisplayOrder(rows,values[`_reporder_${sectionOf(listId)}`]));
			}
			then({attributes:textsOf("",[...request.attributes]),lists});
		};
		if(wanted.size)getAttrs([...wanted],answer);
		else answer({});
	});
}
function write({attributes,rows,removed},then,isAddedByHand){
	for(const{listId,id}of removed){
		deletedRows.add(rowKey(listId,id));
		removeRepeatingRow(`${sectionOf(listId)}_${id}`);
	}
	const values={};
	for(const row of rows.filter(({listId,id})=>!isGone(listId,id))){
		const prefix=rowPrefix(row.listId,row.id);
		for(const[name,value]of Object.entries(row.values))values[prefix+name]=value;
		if(row.isNew&&!isAddedByHand)values[`${prefix}rp_row_open`]="0";
		if(row.isNew||(row.isFresh&&row.isComplete))values[prefix+ORDER]=lastStamp=Math.max(Date.now(),lastStamp+1);
		if(row.isComplete)knownRows.add(rowKey(row.listId,row.id));
	}
	writeAroundEntries(Object.assign(values,attributes),then);
}
const STORAGE={characterId:()=>getActiveCharacterId(),newRowId,isGone,read,write};
const folded=(text)=>text.normalize("NFD").replace(/[\u0300-\u036f\s'\u2019.:_-]/g,"").toLowerCase();
function entriesLike(text,table,title){
	const[sought,names]=[folded(text),table.ids.map((id)=>[id,folded(table.cell(id,title))])];
	const tests=[(id)=>table.cell(id,title)===text,(id,name)=>name===sought,(id,name)=>name.startsWith(sought),(id,name)=>name.includes(sought)];
	return tests.map((test)=>names.filter((each)=>test(...each))).find((found)=>found.length)||[];
}
function search({name,box,table,title},prefix,text,picked,done){
	const found=text.trim()?entriesLike(text.trim(),table,title):null;
	const isOne=found&&found.length===1;
	const remark=!found||isOne?"":found.length?`${found.length} match: type more`:"No match";
	const choice=isOne?{[prefix+name]:found[0][0],[prefix+box]:""}:{};
	STORAGE.write(changesOf(Object.assign({[`${prefix}${box}_miss`]:remark},choice)),()=>{
		if(isOne)picked();
		done();
	});
}
function rowEvent(event){
	const[,,id="",...name]=(event.sourceAttribute||event.triggerName||"").toLowerCase().split("_");
	return[id,name.join("_")];
}
const isMaximum=(key)=>key.endsWith("_max")&&graph.has(key.slice(0,-4));
function keepEntry({sourceAttribute="",newValue="",previousValue=""}){
	if(newValue===previousValue)return;
	const isCovered=noteEntry(sourceAttribute,String(newValue));
	enqueue(STORAGE,(done)=>(isCovered()?STORAGE.write(changesOf({[sourceAttribute]:newValue}),done):done()));
}
function watchList(listId){
	const section=sectionOf(listId);
	on(`change:${section}`,(event)=>{
		const[id,name]=rowEvent(event);
		const key=keyOf(listId,name);
		if(isMaximum(key))return;
		if(graph.has(key))keepEntry(event);
		if(id&&!knownRows.has(rowKey(listId,id)))rowAdded(STORAGE,listId,id,key);
		else if(graph.has(key))fieldEdited(STORAGE,key,id);
	});
	on(`remove:${section}`,(event)=>{
		const[id]=rowEvent(event);
		if(id&&deletedRows.has(rowKey(listId,id)))return;
		deletedRows.add(rowKey(listId,id));
		rowsChanged(STORAGE,listId);
	});
	on(`change:_reporder:${section.replace("repeating_", "")}`,()=>rowsChanged(STORAGE,listId));
}
function watchEdits(){
	buildGraph();
	on("sheet:opened",()=>enqueue(STORAGE,(done)=>openCharacter(STORAGE,done)));
	for(const name of Object.keys(RULES.attributes).filter((each)=>!each.startsWith("rp_")&&!isMaximum(each))){
		on(`change:${name}`,(event)=>{
			keepEntry(event);
			fieldEdited(STORAGE,name);
		});
	}
	Object.keys(RULES.lists).forEach(watchList);
	on("clicked:rp-export",()=>exportCharacter(STORAGE));
	on("clicked:rp-import",()=>importCharacter(STORAGE));
	on("clicked:rp-replaced",()=>offerReplaced(STORAGE));
	on("clicked:rp-dismiss",()=>STORAGE.write(changesOf({rp_notice:""}),()=>{}));
}
const eventName=(type,listId,name)=>[type,listId&&sectionOf(listId),name].filter(Boolean).join(":");
function watchSearches(){
	for(const each of SHEET.searches){
		const{listId,name,box}=each;
		on(eventName("change",listId,box),(event)=>{
			const id=listId?rowEvent(event)[0]:undefined;
			const picked=()=>fieldEdited(STORAGE,keyOf(listId,name),id);
			enqueue(STORAGE,(done)=>(listId&&STORAGE.isGone(listId,id)?done():search(each,rowPrefix(listId,id),String(event.newValue||""),picked,done)));
		});
	}
}
function hostFor(id){
	const{openRolls,unfolds}=SHEET.actions[id];
	const host=Object.assign({},SHEET.talk,STORAGE);
	if(unfolds)host.write=(changes,then)=>STORAGE.write(changes,then,true);
	host.rollOnCard=openRolls&&host.rollOnCard.bind(null,openRolls);
	return host;
}
function watchActions(){
	if(SHEET.escapesName)RULES.attributes.rp_who={reads:["character_name"],formula:(c)=>asText(c.get("character_name"))};
	for(const[id,{buttons=[],given={},handles={},pick}]of Object.entries(SHEET.actions)){
		const[action,host]=[RULES.actions[id],hostFor(id)];
		for(const[name,button]of Object.entries(handles)){
			fieldsOf(action.list)[name]={formula:(_,row)=>`%{${getActiveCharacterId()}|${rowPrefix(row.listId, row.id).toLowerCase()}${button}}`};
		}
		const rowIn=(event)=>(action.list?{id:rowEvent(event)[0],isInView:Boolean(event.htmlAttributes)}:{});
		for(const[button,answers]of buttons.map((each)=>[each]).concat(Object.entries(given))){
			on(eventName("clicked",action.list,button),(event)=>press(host,action,rowIn(event),answers));
			if(pick)on(eventName("clicked",action.list,`${button}--aim`),(event)=>press(host,action,rowIn(event),answers,{pick}));
		}
	}
}
const oneLine=(text)=>asText(text.replace(/\s+/g," "));
function query({name,label,options,preset},index,all){
	const isRepeat=all.slice(0,index).some((other)=>translated(other.label)===translated(label));
	const heading=oneLine(translated(label)+(isRepeat?` (${name})`:""));
	if(!options)return`?{${heading}|${oneLine(preset)}}`;
	const items=options.map(([,words],place)=>`${oneLine(words)},${place}`);
	const first=options.findIndex(([answer])=>answer===preset);
	if(first>0)items.unshift(...items.splice(first,1));
	return`?{${heading}|${items.join("|")}}`;
}
function answerIn(result,options){
	const label=/\[:([^\]]*)/.exec((result||{}).expression||"");
	if(!label)return undefined;
	const typed=label[1].replace(/&#(\d+);/g,(_,code)=>String.fromCharCode(code));
	return options?(options[typed]||[])[0]:typed;
}
function ask(questions,then){
	const fields=questions.map(query).map((text,index)=>`{{q${index}=[[0[:${text}]]]}}`);
	send(`! ${fields.join(" ")}`,(results)=>then(questions.map(({options},index)=>answerIn(results[`q${index}`],options))));
}
const KEPT_BY_MOD="2";
function pickTargets(scene,run,then){
	const count=targetCount(run);
	if(!count)return then();
	const names=["token_id","character_id","rp_shared","rp_who",...namesOfTarget(run.action)];
	const labels=Array.from({length:count},(_,place)=>(count>1?`Target ${place + 1}`:"Target"));
	const fields=labels.map((label,place)=>names.map((name,index)=>`{{t${place}n${index}=[[0[:@{target|${label}|${name.replace(/_max$/, "|max")}}]]]}}`).join(" "));
	return send(`! &{noerror} ${fields.join(" ")}`,(results)=>{
		scene.targets=labels.map((_,place)=>{
			const texts=new Map(names.map((name,index)=>[name,answerIn(results[`t${place}n${index}`])||""]));
			const[token,character]=["token_id","character_id"].map((name)=>(/^[\w-]+$/.test(texts.get(name))?texts.get(name):""));
			return{token,character,name:texts.get("rp_who"),texts};
		});
		then();
	});
}
const tellMod=(command,parcels,then)=>send(`!rulepress ${command} ${parcels.map(parcelText).join(" ")}`,()=>then());
const forward=(parcels,then)=>(parcels.length?tellMod("sent",parcels,()=>then(parcels)):then([]));
function handOver({action,row,answers,scene:{parcel,targets=[]}},{attributes},then){
	const isKept=(texts)=>texts&&texts.get("rp_shared")===KEPT_BY_MOD;
	if(!isKept(attributes)&&!targets.some(({texts})=>isKept(texts)))return false;
	const recipient={character:getActiveCharacterId(),token:parcel&&parcel.recipient.token};
	const id=Object.keys(RULES.actions).find((each)=>RULES.actions[each]===action);
	tellMod("apply",[Object.assign(newParcel({to:"self",action:id,row:row.id}),parcel,{inputs:answers,recipient,targets})],then);
	return true;
}
function faultOf({fault,action,recipient,to}){
	if(fault)return fault;
	if(!(SHEET.actions[action].takenAs||[]).includes(to))return DAMAGED_BUTTON;
	return recipient.character&&recipient.character!==getActiveCharacterId()&&"That button is for another character.";
}
function watchCards(hostFor){
	on("clicked:rp-apply",({originalRollId})=>{
		const parcel=readParcel(originalRollId);
		if(faultOf(parcel))return SHEET.talk.post({name:"",title:"Button",refusal:faultOf(parcel)},()=>{});
		const picksAgain=parcel.targets.length&&RULES.actions[parcel.action].targetReads;
		return take(hostFor(parcel.action),parcel,picksAgain?{pick:SHEET.actions[parcel.action].pick}:{});
	});
}
const TABLES={
	pokedex:table(["","name","type1","type2","evolves_to","standing","stage","shape","height"],[
		["","","","",[],"ordinary",1,"",0],
		["abomasnow","Abomasnow","grass","ice",[],"ordinary",2,"upright",divide(11,5)],
		["abra","Abra","psychic","",["kadabra"],"ordinary",1,"upright",divide(9,10)],
		["absol","Absol","dark","",[],"ordinary",1,"quadruped",divide(6,5)],
		["accelgor","Accelgor","bug","",[],"ordinary",2,"arms",divide(4,5)],
		["aegislash","Aegislash","steel","ghost",[],"ordinary",3,"blob",divide(17,10)],
		["aerodactyl","Aerodactyl","rock","flying",[],"ordinary",1,"wings",divide(9,5)],
		["aggron","Aggron","steel","rock",[],"ordinary",3,"upright",divide(21,10)],
		["aipom","Aipom","normal","",["ambipom"],"ordinary",1,"upright",divide(4,5)],
		["alakazam","Alakazam","psychic","",[],"ordinary",3,"humanoid",divide(3,2)],
		["alcremie","Alcremie","fairy","",[],"ordinary",2,"blob",divide(3,10)],
		["alomomola","Alomomola","water","",[],"ordinary",1,"fish",divide(6,5)],
		["altaria","Altaria","dragon","flying",[],"ordinary",2,"wings",divide(11,10)],
		["amaura","Amaura","rock","ice",["aurorus"],"ordinary",1,"quadruped",divide(13,10)],
		["ambipom","Ambipom","normal","",[],"ordinary",2,"upright",divide(6,5)],
		["amoonguss","Amoonguss","grass","poison",[],"ordinary",2,"arms",divide(3,5)],
		["ampharos","Ampharos","electric","",[],"ordinary",3,"upright",divide(7,5)],
		["annihilape","Annihilape","fighting","ghost",[],"ordinary",3,"humanoid",divide(6,5)],
		["anorith","Anorith","rock","bug",["armaldo"],"ordinary",1,"armor",divide(7,10)],
		["appletun","Appletun","grass","dragon",[],"ordinary",2,"quadruped",divide(2,5)],
		["applin","Applin","grass","dragon",["appletun","dipplin","flapple"],"ordinary",1,"squiggle",divide(1,5)],
		["araquanid","Araquanid","water","bug",[],"ordinary",2,"armor",divide(9,5)],
		["arbok","Arbok","poison","",[],"ordinary",2,"squiggle",divide(7,2)],
		["arboliva","Arboliva","grass","normal",[],"ordinary",3,"humanoid",divide(7,5)],
		["arcanine","Arcanine","fire","",[],"ordinary",2,"quadruped",divide(19,10)],
		["arceus","Arceus","normal","",[],"mythical",1,"quadruped",divide(16,5)],
		["archaludon","Archaludon","steel","dragon",[],"ordinary",2,"upright",2],
		["archen","Archen","rock","flying",["archeops"],"ordinary",1,"wings",divide(1,2)],
		["archeops","Archeops","rock","flying",[],"ordinary",2,"wings",divide(7,5)],
		["arctibax","Arctibax","dragon","ice",["baxcalibur"],"ordinary",2,"upright",divide(4,5)],
		["arctovish","Arctovish","water","ice",[],"ordinary",1,"fish",2],
		["arctozolt","Arctozolt","electric","ice",[],"ordinary",1,"upright",divide(23,10)],
		["ariados","Ariados","bug","poison",[],"ordinary",2,"armor",divide(11,10)],
		["armaldo","Armaldo","rock","bug",[],"ordinary",2,"upright",divide(3,2)],
		["armarouge","Armarouge","fire","psychic",[],"ordinary",2,"humanoid",divide(3,2)],
		["aromatisse","Aromatisse","fairy","",[],"ordinary",2,"humanoid",divide(4,5)],
		["aron","Aron","steel","rock",["lairon"],"ordinary",1,"quadruped",divide(2,5)],
		["arrokuda","Arrokuda","water","",["barraskewda"],"ordinary",1,"fish",divide(1,2)],
		["articuno","Articuno","ice","flying",[],"legendary",1,"wings",divide(17,10)],
		["audino","Audino","normal","",[],"ordinary",1,"upright",divide(11,10)],
		["aurorus","Aurorus","rock","ice",[],"ordinary",2,"quadruped",divide(27,10)],
		["avalugg","Avalugg","ice","",[],"ordinary",2,"quadruped",2],
		["axew","Axew","dragon","",["fraxure"],"ordinary",1,"upright",divide(3,5)],
		["azelf","Azelf","psychic","",[],"legendary",1,"upright",divide(3,10)],
		["azumarill","Azumarill","water","fairy",[],"ordinary",3,"upright",divide(4,5)],
		["azurill","Azurill","normal","fairy",["marill"],"ordinary",1,"legs",divide(1,5)],
		["bagon","Bagon","dragon","",["shelgon"],"ordinary",1,"humanoid",divide(3,5)],
		["baltoy","Baltoy","ground","psychic",["claydol"],"ordinary",1,"arms",divide(1,2)],
		["banette","Banette","ghost","",[],"ordinary",2,"upright",divide(11,10)],
		["barbaracle","Barbaracle","rock","water",[],"ordinary",2,"heads",divide(13,10)],
		["barboach","Barboach","water","ground",["whiscash"],"ordinary",1,"fish",divide(2,5)],
		["barraskewda","Barraskewda","water","",[],"ordinary",2,"fish",divide(13,10)],
		["basculegion","Basculegion","water","ghost",[],"ordinary",2,"fish",3],
		["basculin","Basculin","water","",["basculegion"],"ordinary",1,"fish",1],
		["bastiodon","Bastiodon","rock","steel",[],"ordinary",2,"quadruped",divide(13,10)],
		["baxcalibur","Baxcalibur","dragon","ice",[],"ordinary",3,"upright",divide(21,10)],
		["bayleef","Bayleef","grass","",["meganium"],"ordinary",2,"quadruped",divide(6,5)],
		["beartic","Beartic","ice","",[],"ordinary",2,"quadruped",divide(13,5)],
		["beautifly","Beautifly","bug","flying",[],"ordinary",3,"bug_wings",1],
		["beedrill","Beedrill","bug","poison",[],"ordinary",3,"bug_wings",1],
		["beheeyem","Beheeyem","psychic","",[],"ordinary",2,"humanoid",1],
		["beldum","Beldum","steel","psychic",["metang"],"ordinary",1,"blob",divide(3,5)],
		["bellibolt","Bellibolt","electric","",[],"ordinary",2,"humanoid",divide(6,5)],
		["bellossom","Bellossom","grass","",[],"ordinary",3,"humanoid",divide(2,5)],
		["bellsprout","Bellsprout","grass","poison",["weepinbell"],"ordinary",1,"humanoid",divide(7,10)],
		["bergmite","Bergmite","ice","",["avalugg"],"ordinary",1,"quadruped",1],
		["bewear","Bewear","normal","fighting",[],"ordinary",2,"upright",divide(21,10)],
		["bibarel","Bibarel","normal","water",[],"ordinary",2,"upright",1],
		["bidoof","Bidoof","normal","",["bibarel"],"ordinary",1,"quadruped",divide(1,2)],
		["binacle","Binacle","rock","water",["barbaracle"],"ordinary",1,"heads",divide(1,2)],
		["bisharp","Bisharp","dark","steel",["kingambit"],"ordinary",2,"humanoid",divide(8,5)],
		["blacephalon","Blacephalon","fire","ghost",[],"ultra_beast",1,"humanoid",divide(9,5)],
		["blastoise","Blastoise","water","",[],"ordinary",3,"upright",divide(8,5)],
		["blaziken","Blaziken","fire","fighting",[],"ordinary",3,"upright",divide(19,10)],
		["blipbug","Blipbug","bug","",["dottler"],"ordinary",1,"armor",divide(2,5)],
		["blissey","Blissey","normal","",[],"ordinary",3,"humanoid",divide(3,2)],
		["blitzle","Blitzle","electric","",["zebstrika"],"ordinary",1,"quadruped",divide(4,5)],
		["boldore","Boldore","rock","",["gigalith"],"ordinary",2,"tentacles",divide(9,10)],
		["boltund","Boltund","electric","",[],"ordinary",2,"quadruped",1],
		["bombirdier","Bombirdier","flying","dark",[],"ordinary",1,"wings",divide(3,2)],
		["bonsly","Bonsly","rock","",["sudowoodo"],"ordinary",1,"legs",divide(1,2)],
		["bouffalant","Bouffalant","normal","",[],"ordinary",1,"quadruped",divide(8,5)],
		["bounsweet","Bounsweet","grass","",["steenee"],"ordinary",1,"legs",divide(3,10)],
		["braixen","Braixen","fire","",["delphox"],"ordinary",2,"upright",1],
		["brambleghast","Brambleghast","grass","ghost",[],"ordinary",2,"ball",divide(6,5)],
		["bramblin","Bramblin","grass","ghost",["brambleghast"],"ordinary",1,"ball",divide(3,5)],
		["braviary","Braviary","normal","flying",[],"ordinary",2,"wings",divide(3,2)],
		["breloom","Breloom","grass","fighting",[],"ordinary",2,"upright",divide(6,5)],
		["brionne","Brionne","water","",["primarina"],"ordinary",2,"fish",divide(3,5)],
		["bronzong","Bronzong","steel","psychic",[],"ordinary",2,"arms",divide(13,10)],
		["bronzor","Bronzor","steel","psychic",["bronzong"],"ordinary",1,"ball",divide(1,2)],
		["brute_bonnet","Brute Bonnet","grass","dark",[],"paradox",1,"quadruped",divide(6,5)],
		["bruxish","Bruxish","water","psychic",[],"ordinary",1,"fish",divide(9,10)],
		["budew","Budew","grass","poison",["roselia"],"ordinary",1,"humanoid",divide(1,5)],
		["buizel","Buizel","water","",["floatzel"],"ordinary",1,"quadruped",divide(7,10)],
		["bulbasaur","Bulbasaur","grass","poison",["ivysaur"],"ordinary",1,"quadruped",divide(7,10)],
		["buneary","Buneary","normal","",["lopunny"],"ordinary",1,"upright",divide(2,5)],
		["bunnelby","Bunnelby","normal","",["diggersby"],"ordinary",1,"upright",divide(2,5)],
		["burmy","Burmy","bug","",["mothim","wormadam"],"ordinary",1,"blob",divide(1,5)],
		["butterfree","Butterfree","bug","flying",[],"ordinary",3,"bug_wings",divide(11,10)],
		["buzzwole","Buzzwole","bug","fighting",[],"ultra_beast",1,"tentacles",divide(12,5)],
		["cacnea","Cacnea","grass","",["cacturne"],"ordinary",1,"humanoid",divide(2,5)],
		["cacturne","Cacturne","grass","dark",[],"ordinary",2,"humanoid",divide(13,10)],
		["calyrex","Calyrex","psychic","grass",[],"legendary",1,"humanoid",divide(11,10)],
		["camerupt","Camerupt","fire","ground",[],"ordinary",2,"quadruped",divide(19,10)],
		["capsakid","Capsakid","grass","",["scovillain"],"ordinary",1,"upright",divide(3,10)],
		["carbink","Carbink","rock","fairy",[],"ordinary",1,"ball",divide(3,10)],
		["carkol","Carkol","rock","fire",["coalossal"],"ordinary",2,"legs",divide(11,10)],
		["carnivine","Carnivine","grass","",[],"ordinary",1,"tentacles",divide(7,5)],
		["carracosta","Carracosta","water","rock",[],"ordinary",2,"upright",divide(6,5)],
		["carvanha","Carvanha","water","dark",["sharpedo"],"ordinary",1,"fish",divide(4,5)],
		["cascoon","Cascoon","bug","",["dustox"],"ordinary",2,"ball",divide(7,10)],
		["castform","Castform","normal","",[],"ordinary",1,"ball",divide(3,10)],
		["caterpie","Caterpie","bug","",["metapod"],"ordinary",1,"armor",divide(3,10)],
		["celebi","Celebi","psychic","grass",[],"mythical",1,"humanoid",divide(3,5)],
		["celesteela","Celesteela","steel","flying",[],"ultra_beast",1,"humanoid",divide(46,5)],
		["centiskorch","Centiskorch","fire","bug",[],"ordinary",2,"tentacles",3],
		["ceruledge","Ceruledge","fire","ghost",[],"ordinary",2,"humanoid",divide(8,5)],
		["cetitan","Cetitan","ice","",[],"ordinary",2,"upright",divide(9,2)],
		["cetoddle","Cetoddle","ice","",["cetitan"],"ordinary",1,"upright",divide(6,5)],
		["chandelure","Chandelure","ghost","fire",[],"ordinary",3,"arms",1],
		["chansey","Chansey","normal","",["blissey"],"ordinary",2,"upright",divide(11,10)],
		["charcadet","Charcadet","fire","",["armarouge","ceruledge"],"ordinary",1,"humanoid",divide(3,5)],
		["charizard","Charizard","fire","flying",[],"ordinary",3,"upright",divide(17,10)],
		["charjabug","Charjabug","bug","electric",["vikavolt"],"ordinary",2,"squiggle",divide(1,2)],
		["charmander","Charmander","fire","",["charmeleon"],"ordinary",1,"upright",divide(3,5)],
		["charmeleon","Charmeleon","fire","",["charizard"],"ordinary",2,"upright",divide(11,10)],
		["chatot","Chatot","normal","flying",[],"ordinary",1,"wings",divide(1,2)],
		["cherrim","Cherrim","grass","",[],"ordinary",2,"legs",divide(1,2)],
		["cherubi","Cherubi","grass","",["cherrim"],"ordinary",1,"heads",divide(2,5)],
		["chesnaught","Chesnaught","grass","fighting",[],"ordinary",3,"upright",divide(8,5)],
		["chespin","Chespin","grass","",["quilladin"],"ordinary",1,"upright",divide(2,5)],
		["chewtle","Chewtle","water","",["drednaw"],"ordinary",1,"quadruped",divide(3,10)],
		["chi_yu","Chi-Yu","dark","fire",[],"legendary",1,"fish",divide(2,5)],
		["chien_pao","Chien-Pao","dark","ice",[],"legendary",1,"quadruped",divide(19,10)],
		["chikorita","Chikorita","grass","",["bayleef"],"ordinary",1,"quadruped",divide(9,10)],
		["chimchar","Chimchar","fire","",["monferno"],"ordinary",1,"upright",divide(1,2)],
		["chimecho","Chimecho","psychic","",[],"ordinary",2,"arms",divide(3,5)],
		["chinchou","Chinchou","water","electric",["lanturn"],"ordinary",1,"fish",divide(1,2)],
		["chingling","Chingling","psychic","",["chimecho"],"ordinary",1,"humanoid",divide(1,5)],
		["cinccino","Cinccino","normal","",[],"ordinary",2,"quadruped",divide(1,2)],
		["cinderace","Cinderace","fire","",[],"ordinary",3,"upright",divide(7,5)],
		["clamperl","Clamperl","water","",["gorebyss","huntail"],"ordinary",1,"ball",divide(2,5)],
		["clauncher","Clauncher","water","",["clawitzer"],"ordinary",1,"armor",divide(1,2)],
		["clawitzer","Clawitzer","water","",[],"ordinary",2,"squiggle",divide(13,10)],
		["claydol","Claydol","ground","psychic",[],"ordinary",2,"arms",divide(3,2)],
		["clefable","Clefable","fairy","",[],"ordinary",3,"upright",divide(13,10)],
		["clefairy","Clefairy","fairy","",["clefable"],"ordinary",2,"upright",divide(3,5)],
		["cleffa","Cleffa","fairy","",["clefairy"],"ordinary",1,"upright",divide(3,10)],
		["clobbopus","Clobbopus","fighting","",["grapploct"],"ordinary",1,"tentacles",divide(3,5)],
		["clodsire","Clodsire","poison","ground",[],"ordinary",2,"quadruped",divide(9,5)],
		["cloyster","Cloyster","water","ice",[],"ordinary",2,"ball",divide(3,2)],
		["coalossal","Coalossal","rock","fire",[],"ordinary",3,"humanoid",divide(14,5)],
		["cobalion","Cobalion","steel","fighting",[],"legendary",1,"quadruped",divide(21,10)],
		["cofagrigus","Cofagrigus","ghost","",[],"ordinary",2,"blob",divide(17,10)],
		["combee","Combee","bug","flying",["vespiquen"],"ordinary",1,"heads",divide(3,10)],
		["combusken","Combusken","fire","fighting",["blaziken"],"ordinary",2,"upright",divide(9,10)],
		["comfey","Comfey","fairy","",[],"ordinary",1,"ball",divide(1,10)],
		["conkeldurr","Conkeldurr","fighting","",[],"ordinary",3,"humanoid",divide(7,5)],
		["copperajah","Copperajah","steel","",[],"ordinary",2,"quadruped",3],
		["corphish","Corphish","water","",["crawdaunt"],"ordinary",1,"armor",divide(3,5)],
		["corsola","Corsola","water","rock",["cursola"],"ordinary",1,"armor",divide(3,5)],
		["corviknight","Corviknight","flying","steel",[],"ordinary",3,"wings",divide(11,5)],
		["corvisquire","Corvisquire","flying","",["corviknight"],"ordinary",2,"wings",divide(4,5)],
		["cosmoem","Cosmoem","psychic","",["lunala","solgaleo"],"legendary",2,"ball",divide(1,10)],
		["cosmog","Cosmog","psychic","",["cosmoem"],"legendary",1,"ball",divide(1,5)],
		["cottonee","Cottonee","grass","fairy",["whimsicott"],"ordinary",1,"ball",divide(3,10)],
		["crabominable","Crabominable","fighting","ice",[],"ordinary",2,"armor",divide(17,10)],
		["crabrawler","Crabrawler","fighting","",["crabominable"],"ordinary",1,"armor",divide(3,5)],
		["cradily","Cradily","rock","grass",[],"ordinary",2,"blob",divide(3,2)],
		["cramorant","Cramorant","flying","water",[],"ordinary",1,"wings",divide(4,5)],
		["cranidos","Cranidos","rock","",["rampardos"],"ordinary",1,"upright",divide(9,10)],
		["crawdaunt","Crawdaunt","water","dark",[],"ordinary",2,"armor",divide(11,10)],
		["cresselia","Cresselia","psychic","",[],"legendary",1,"squiggle",divide(3,2)],
		["croagunk","Croagunk","poison","fighting",["toxicroak"],"ordinary",1,"humanoid",divide(7,10)],
		["crobat","Crobat","poison","flying",[],"ordinary",3,"bug_wings",divide(9,5)],
		["crocalor","Crocalor","fire","",["skeledirge"],"ordinary",2,"upright",1],
		["croconaw","Croconaw","water","",["feraligatr"],"ordinary",2,"upright",divide(11,10)],
		["crustle","Crustle","bug","rock",[],"ordinary",2,"armor",divide(7,5)],
		["cryogonal","Cryogonal","ice","",[],"ordinary",1,"ball",divide(11,10)],
		["cubchoo","Cubchoo","ice","",["beartic"],"ordinary",1,"upright",divide(1,2)],
		["cubone","Cubone","ground","",["marowak"],"ordinary",1,"upright",divide(2,5)],
		["cufant","Cufant","steel","",["copperajah"],"ordinary",1,"quadruped",divide(6,5)],
		["cursola","Cursola","ghost","",[],"ordinary",2,"arms",1],
		["cutiefly","Cutiefly","bug","fairy",["ribombee"],"ordinary",1,"armor",divide(1,10)],
		["cyclizar","Cyclizar","dragon","normal",[],"ordinary",1,"quadruped",divide(8,5)],
		["cyndaquil","Cyndaquil","fire","",["quilava"],"ordinary",1,"humanoid",divide(1,2)],
		["dachsbun","Dachsbun","fairy","",[],"ordinary",2,"quadruped",divide(1,2)],
		["darkrai","Darkrai","dark","",[],"mythical",1,"humanoid",divide(3,2)],
		["darmanitan","Darmanitan","fire","",[],"ordinary",2,"quadruped",divide(13,10)],
		["dartrix","Dartrix","grass","flying",["decidueye"],"ordinary",2,"wings",divide(7,10)],
		["darumaka","Darumaka","fire","",["darmanitan"],"ordinary",1,"humanoid",divide(3,5)],
		["decidueye","Decidueye","grass","ghost",[],"ordinary",3,"wings",divide(8,5)],
		["dedenne","Dedenne","electric","fairy",[],"ordinary",1,"upright",divide(1,5)],
		["deerling","Deerling","normal","grass",["sawsbuck"],"ordinary",1,"quadruped",divide(3,5)],
		["deino","Deino","dark","dragon",["zweilous"],"ordinary",1,"quadruped",divide(4,5)],
		["delcatty","Delcatty","normal","",[],"ordinary",2,"quadruped",divide(11,10)],
		["delibird","Delibird","ice","flying",[],"ordinary",1,"wings",divide(9,10)],
		["delphox","Delphox","fire","psychic",[],"ordinary",3,"upright",divide(3,2)],
		["deoxys","Deoxys","psychic","",[],"mythical",1,"humanoid",divide(17,10)],
		["dewgong","Dewgong","water","ice",[],"ordinary",2,"fish",divide(17,10)],
		["dewott","Dewott","water","",["samurott"],"ordinary",2,"upright",divide(4,5)],
		["dewpider","Dewpider","water","bug",["araquanid"],"ordinary",1,"legs",divide(3,10)],
		["dhelmise","Dhelmise","ghost","grass",[],"ordinary",1,"blob",divide(39,10)],
		["dialga","Dialga","steel","dragon",[],"legendary",1,"quadruped",divide(27,5)],
		["diancie","Diancie","rock","fairy",[],"mythical",1,"arms",divide(7,10)],
		["diggersby","Diggersby","normal","ground",[],"ordinary",2,"upright",1],
		["diglett","Diglett","ground","",["dugtrio"],"ordinary",1,"blob",divide(1,5)],
		["dipplin","Dipplin","grass","dragon",["hydrapple"],"ordinary",2,"heads",divide(2,5)],
		["ditto","Ditto","normal","",[],"ordinary",1,"ball",divide(3,10)],
		["dodrio","Dodrio","normal","flying",[],"ordinary",2,"legs",divide(9,5)],
		["doduo","Doduo","normal","flying",["dodrio"],"ordinary",1,"legs",divide(7,5)],
		["dolliv","Dolliv","grass","normal",["arboliva"],"ordinary",2,"humanoid",divide(3,5)],
		["dondozo","Dondozo","water","",[],"ordinary",1,"fish",12],
		["donphan","Donphan","ground","",[],"ordinary",2,"quadruped",divide(11,10)],
		["dottler","Dottler","bug","psychic",["orbeetle"],"ordinary",2,"armor",divide(2,5)],
		["doublade","Doublade","steel","ghost",["aegislash"],"ordinary",2,"heads",divide(4,5)],
		["dracovish","Dracovish","water","dragon",[],"ordinary",1,"legs",divide(23,10)],
		["dracozolt","Dracozolt","electric","dragon",[],"ordinary",1,"upright",divide(9,5)],
		["dragalge","Dragalge","poison","dragon",[],"ordinary",2,"blob",divide(9,5)],
		["dragapult","Dragapult","dragon","ghost",[],"ordinary",3,"upright",3],
		["dragonair","Dragonair","dragon","",["dragonite"],"ordinary",2,"squiggle",4],
		["dragonite","Dragonite","dragon","flying",[],"ordinary",3,"upright",divide(11,5)],
		["drakloak","Drakloak","dragon","ghost",["dragapult"],"ordinary",2,"arms",divide(7,5)],
		["drampa","Drampa","normal","dragon",[],"ordinary",1,"squiggle",3],
		["drapion","Drapion","poison","dark",[],"ordinary",2,"armor",divide(13,10)],
		["dratini","Dratini","dragon","",["dragonair"],"ordinary",1,"squiggle",divide(9,5)],
		["drednaw","Drednaw","water","rock",[],"ordinary",2,"quadruped",1],
		["dreepy","Dreepy","dragon","ghost",["drakloak"],"ordinary",1,"squiggle",divide(1,2)],
		["drifblim","Drifblim","ghost","flying",[],"ordinary",2,"arms",divide(6,5)],
		["drifloon","Drifloon","ghost","flying",["drifblim"],"ordinary",1,"arms",divide(2,5)],
		["drilbur","Drilbur","ground","",["excadrill"],"ordinary",1,"upright",divide(3,10)],
		["drizzile","Drizzile","water","",["inteleon"],"ordinary",2,"upright",divide(7,10)],
		["drowzee","Drowzee","psychic","",["hypno"],"ordinary",1,"humanoid",1],
		["druddigon","Druddigon","dragon","",[],"ordinary",1,"upright",divide(8,5)],
		["dubwool","Dubwool","normal","",[],"ordinary",2,"quadruped",divide(13,10)],
		["ducklett","Ducklett","water","flying",["swanna"],"ordinary",1,"wings",divide(1,2)],
		["dudunsparce","Dudunsparce","normal","",[],"ordinary",2,"squiggle",divide(18,5)],
		["dugtrio","Dugtrio","ground","",[],"ordinary",2,"heads",divide(7,10)],
		["dunsparce","Dunsparce","normal","",["dudunsparce"],"ordinary",1,"squiggle",divide(3,2)],
		["duosion","Duosion","psychic","",["reuniclus"],"ordinary",2,"ball",divide(3,5)],
		["duraludon","Duraludon","steel","dragon",["archaludon"],"ordinary",1,"upright",divide(9,5)],
		["durant","Durant","bug","steel",[],"ordinary",1,"armor",divide(3,10)],
		["dusclops","Dusclops","ghost","",["dusknoir"],"ordinary",2,"humanoid",divide(8,5)],
		["dusknoir","Dusknoir","ghost","",[],"ordinary",3,"arms",divide(11,5)],
		["duskull","Duskull","ghost","",["dusclops"],"ordinary",1,"arms",divide(4,5)],
		["dustox","Dustox","bug","poison",[],"ordinary",3,"bug_wings",divide(6,5)],
		["dwebble","Dwebble","bug","rock",["crustle"],"ordinary",1,"armor",divide(3,10)],
		["eelektrik","Eelektrik","electric","",["eelektross"],"ordinary",2,"fish",divide(6,5)],
		["eelektross","Eelektross","electric","",[],"ordinary",3,"fish",divide(21,10)],
		["eevee","Eevee","normal","",["espeon","flareon","glaceon","jolteon","leafeon","sylveon","umbreon","vaporeon"],"ordinary",1,"quadruped",divide(3,10)],
		["eiscue","Eiscue","ice","",[],"ordinary",1,"upright",divide(7,5)],
		["ekans","Ekans","poison","",["arbok"],"ordinary",1,"squiggle",2],
		["eldegoss","Eldegoss","grass","",[],"ordinary",2,"blob",divide(1,2)],
		["electabuzz","Electabuzz","electric","",["electivire"],"ordinary",2,"upright",divide(11,10)],
		["electivire","Electivire","electric","",[],"ordinary",3,"upright",divide(9,5)],
		["electrike","Electrike","electric","",["manectric"],"ordinary",1,"quadruped",divide(3,5)],
		["electrode","Electrode","electric","",[],"ordinary",2,"ball",divide(6,5)],
		["elekid","Elekid","electric","",["electabuzz"],"ordinary",1,"humanoid",divide(3,5)],
		["elgyem","Elgyem","psychic","",["beheeyem"],"ordinary",1,"upright",divide(1,2)],
		["emboar","Emboar","fire","fighting",[],"ordinary",3,"upright",divide(8,5)],
		["emolga","Emolga","electric","flying",[],"ordinary",1,"quadruped",divide(2,5)],
		["empoleon","Empoleon","water","steel",[],"ordinary",3,"upright",divide(17,10)],
		["enamorus","Enamorus","fairy","flying",[],"legendary",1,"arms",divide(8,5)],
		["entei","Entei","fire","",[],"legendary",1,"quadruped",divide(21,10)],
		["escavalier","Escavalier","bug","steel",[],"ordinary",2,"arms",1],
		["espathra","Espathra","psychic","",[],"ordinary",2,"upright",divide(19,10)],
		["espeon","Espeon","psychic","",[],"ordinary",2,"quadruped",divide(9,10)],
		["espurr","Espurr","psychic","",["meowstic"],"ordinary",1,"upright",divide(3,10)],
		["eternatus","Eternatus","poison","dragon",[],"legendary",1,"wings",20],
		["excadrill","Excadrill","ground","steel",[],"ordinary",2,"humanoid",divide(7,10)],
		["exeggcute","Exeggcute","grass","psychic",["exeggutor"],"ordinary",1,"heads",divide(2,5)],
		["exeggutor","Exeggutor","grass","psychic",[],"ordinary",2,"legs",2],
		["exploud","Exploud","normal","",[],"ordinary",3,"upright",divide(3,2)],
		["falinks","Falinks","fighting","",[],"ordinary",1,"heads",3],
		["farfetchd","Farfetch\u2019d","normal","flying",["sirfetchd"],"ordinary",1,"wings",divide(4,5)],
		["farigiraf","Farigiraf","normal","psychic",[],"ordinary",2,"quadruped",divide(16,5)],
		["fearow","Fearow","normal","flying",[],"ordinary",2,"wings",divide(6,5)],
		["feebas","Feebas","water","",["milotic"],"ordinary",1,"fish",divide(3,5)],
		["fennekin","Fennekin","fire","",["braixen"],"ordinary",1,"quadruped",divide(2,5)],
		["feraligatr","Feraligatr","water","",[],"ordinary",3,"upright",divide(23,10)],
		["ferroseed","Ferroseed","grass","steel",["ferrothorn"],"ordinary",1,"ball",divide(3,5)],
		["ferrothorn","Ferrothorn","grass","steel",[],"ordinary",2,"tentacles",1],
		["fezandipiti","Fezandipiti","poison","fairy",[],"legendary",1,"wings",divide(7,5)],
		["fidough","Fidough","fairy","",["dachsbun"],"ordinary",1,"quadruped",divide(3,10)],
		["finizen","Finizen","water","",["palafin"],"ordinary",1,"fish",divide(13,10)],
		["finneon","Finneon","water","",["lumineon"],"ordinary",1,"fish",divide(2,5)],
		["flaaffy","Flaaffy","electric","",["ampharos"],"ordinary",2,"upright",divide(4,5)],
		["flabebe","Flab\u00e9b\u00e9","fairy","",["floette"],"ordinary",1,"arms",divide(1,10)],
		["flamigo","Flamigo","flying","fighting",[],"ordinary",1,"wings",divide(8,5)],
		["flapple","Flapple","grass","dragon",[],"ordinary",2,"wings",divide(3,10)],
		["flareon","Flareon","fire","",[],"ordinary",2,"quadruped",divide(9,10)],
		["fletchinder","Fletchinder","fire","flying",["talonflame"],"ordinary",2,"wings",divide(7,10)],
		["fletchling","Fletchling","normal","flying",["fletchinder"],"ordinary",1,"wings",divide(3,10)],
		["flittle","Flittle","psychic","",["espathra"],"ordinary",1,"legs",divide(1,5)],
		["floatzel","Floatzel","water","",[],"ordinary",2,"quadruped",divide(11,10)],
		["floette","Floette","fairy","",["florges"],"ordinary",2,"arms",divide(1,5)],
		["floragato","Floragato","grass","",["meowscarada"],"ordinary",2,"upright",divide(9,10)],
		["florges","Florges","fairy","",[],"ordinary",3,"arms",divide(11,10)],
		["flutter_mane","Flutter Mane","ghost","fairy",[],"paradox",1,"wings",divide(7,5)],
		["flygon","Flygon","ground","dragon",[],"ordinary",3,"wings",2],
		["fomantis","Fomantis","grass","",["lurantis"],"ordinary",1,"upright",divide(3,10)],
		["foongus","Foongus","grass","poison",["amoonguss"],"ordinary",1,"arms",divide(1,5)],
		["forretress","Forretress","bug","steel",[],"ordinary",2,"ball",divide(6,5)],
		["fraxure","Fraxure","dragon","",["haxorus"],"ordinary",2,"upright",1],
		["frigibax","Frigibax","dragon","ice",["arctibax"],"ordinary",1,"upright",divide(1,2)],
		["frillish","Frillish","water","ghost",["jellicent"],"ordinary",1,"tentacles",divide(6,5)],
		["froakie","Froakie","water","",["frogadier"],"ordinary",1,"quadruped",divide(3,10)],
		["frogadier","Frogadier","water","",["greninja"],"ordinary",2,"humanoid",divide(3,5)],
		["froslass","Froslass","ice","ghost",[],"ordinary",2,"arms",divide(13,10)],
		["frosmoth","Frosmoth","ice","bug",[],"ordinary",2,"bug_wings",divide(13,10)],
		["fuecoco","Fuecoco","fire","",["crocalor"],"ordinary",1,"upright",divide(2,5)],
		["furfrou","Furfrou","normal","",[],"ordinary",1,"quadruped",divide(6,5)],
		["furret","Furret","normal","",[],"ordinary",2,"quadruped",divide(9,5)],
		["gabite","Gabite","dragon","ground",["garchomp"],"ordinary",2,"upright",divide(7,5)],
		["gallade","Gallade","psychic","fighting",[],"ordinary",3,"humanoid",divide(8,5)],
		["galvantula","Galvantula","bug","electric",[],"ordinary",2,"armor",divide(4,5)],
		["garbodor","Garbodor","poison","",[],"ordinary",2,"humanoid",divide(19,10)],
		["garchomp","Garchomp","dragon","ground",[],"ordinary",3,"upright",divide(19,10)],
		["gardevoir","Gardevoir","psychic","fairy",[],"ordinary",3,"humanoid",divide(8,5)],
		["garganacl","Garganacl","rock","",[],"ordinary",3,"humanoid",divide(23,10)],
		["gastly","Gastly","ghost","poison",["haunter"],"ordinary",1,"ball",divide(13,10)],
		["gastrodon","Gastrodon","water","ground",[],"ordinary",2,"squiggle",divide(9,10)],
		["genesect","Genesect","bug","steel",[],"mythical",1,"humanoid",divide(3,2)],
		["gengar","Gengar","ghost","poison",[],"ordinary",3,"upright",divide(3,2)],
		["geodude","Geodude","rock","ground",["graveler"],"ordinary",1,"arms",divide(2,5)],
		["gholdengo","Gholdengo","steel","ghost",[],"ordinary",2,"humanoid",divide(6,5)],
		["gible","Gible","dragon","ground",["gabite"],"ordinary",1,"upright",divide(7,10)],
		["gigalith","Gigalith","rock","",[],"ordinary",3,"tentacles",divide(17,10)],
		["gimmighoul","Gimmighoul","ghost","",["gholdengo"],"ordinary",1,"blob",divide(3,10)],
		["girafarig","Girafarig","normal","psychic",["farigiraf"],"ordinary",1,"quadruped",divide(3,2)],
		["giratina","Giratina","ghost","dragon",[],"legendary",1,"tentacles",divide(9,2)],
		["glaceon","Glaceon","ice","",[],"ordinary",2,"quadruped",divide(4,5)],
		["glalie","Glalie","ice","",[],"ordinary",2,"ball",divide(3,2)],
		["glameow","Glameow","normal","",["purugly"],"ordinary",1,"quadruped",divide(1,2)],
		["glastrier","Glastrier","ice","",[],"legendary",1,"quadruped",divide(11,5)],
		["gligar","Gligar","ground","flying",["gliscor"],"ordinary",1,"wings",divide(11,10)],
		["glimmet","Glimmet","rock","poison",["glimmora"],"ordinary",1,"ball",divide(7,10)],
		["glimmora","Glimmora","rock","poison",[],"ordinary",2,"ball",divide(3,2)],
		["gliscor","Gliscor","ground","flying",[],"ordinary",2,"wings",2],
		["gloom","Gloom","grass","poison",["bellossom","vileplume"],"ordinary",2,"humanoid",divide(4,5)],
		["gogoat","Gogoat","grass","",[],"ordinary",2,"quadruped",divide(17,10)],
		["golbat","Golbat","poison","flying",["crobat"],"ordinary",2,"wings",divide(8,5)],
		["goldeen","Goldeen","water","",["seaking"],"ordinary",1,"fish",divide(3,5)],
		["golduck","Golduck","water","",[],"ordinary",2,"upright",divide(17,10)],
		["golem","Golem","rock","ground",[],"ordinary",3,"humanoid",divide(7,5)],
		["golett","Golett","ground","ghost",["golurk"],"ordinary",1,"humanoid",1],
		["golisopod","Golisopod","bug","water",[],"ordinary",2,"humanoid",2],
		["golurk","Golurk","ground","ghost",[],"ordinary",2,"humanoid",divide(14,5)],
		["goodra","Goodra","dragon","",[],"ordinary",3,"upright",2],
		["goomy","Goomy","dragon","",["sliggoo"],"ordinary",1,"squiggle",divide(3,10)],
		["gorebyss","Gorebyss","water","",[],"ordinary",2,"squiggle",divide(9,5)],
		["gossifleur","Gossifleur","grass","",["eldegoss"],"ordinary",1,"blob",divide(2,5)],
		["gothita","Gothita","psychic","",["gothorita"],"ordinary",1,"humanoid",divide(2,5)],
		["gothitelle","Gothitelle","psychic","",[],"ordinary",3,"humanoid",divide(3,2)],
		["gothorita","Gothorita","psychic","",["gothitelle"],"ordinary",2,"humanoid",divide(7,10)],
		["gouging_fire","Gouging Fire","fire","dragon",[],"paradox",1,"quadruped",divide(7,2)],
		["gourgeist","Gourgeist","ghost","grass",[],"ordinary",2,"blob",divide(9,10)],
		["grafaiai","Grafaiai","poison","normal",[],"ordinary",2,"upright",divide(7,10)],
		["granbull","Granbull","fairy","",[],"ordinary",2,"upright",divide(7,5)],
		["grapploct","Grapploct","fighting","",[],"ordinary",2,"tentacles",divide(8,5)],
		["graveler","Graveler","rock","ground",["golem"],"ordinary",2,"humanoid",1],
		["great_tusk","Great Tusk","ground","fighting",[],"paradox",1,"quadruped",divide(11,5)],
		["greavard","Greavard","ghost","",["houndstone"],"ordinary",1,"quadruped",divide(3,5)],
		["greedent","Greedent","normal","",[],"ordinary",2,"upright",divide(3,5)],
		["greninja","Greninja","water","dark",[],"ordinary",3,"humanoid",divide(3,2)],
		["grimer","Grimer","poison","",["muk"],"ordinary",1,"arms",divide(9,10)],
		["grimmsnarl","Grimmsnarl","dark","fairy",[],"ordinary",3,"humanoid",divide(3,2)],
		["grookey","Grookey","grass","",["thwackey"],"ordinary",1,"upright",divide(3,10)],
		["grotle","Grotle","grass","",["torterra"],"ordinary",2,"quadruped",divide(11,10)],
		["groudon","Groudon","ground","",[],"legendary",1,"upright",divide(7,2)],
		["grovyle","Grovyle","grass","",["sceptile"],"ordinary",2,"upright",divide(9,10)],
		["growlithe","Growlithe","fire","",["arcanine"],"ordinary",1,"quadruped",divide(7,10)],
		["grubbin","Grubbin","bug","",["charjabug"],"ordinary",1,"armor",divide(2,5)],
		["grumpig","Grumpig","psychic","",[],"ordinary",2,"upright",divide(9,10)],
		["gulpin","Gulpin","poison","",["swalot"],"ordinary",1,"arms",divide(2,5)],
		["gumshoos","Gumshoos","normal","",[],"ordinary",2,"quadruped",divide(7,10)],
		["gurdurr","Gurdurr","fighting","",["conkeldurr"],"ordinary",2,"humanoid",divide(6,5)],
		["guzzlord","Guzzlord","dark","dragon",[],"ultra_beast",1,"upright",divide(11,2)],
		["gyarados","Gyarados","water","flying",[],"ordinary",2,"squiggle",divide(13,2)],
		["hakamo_o","Hakamo-o","dragon","fighting",["kommo_o"],"ordinary",2,"upright",divide(6,5)],
		["happiny","Happiny","normal","",["chansey"],"ordinary",1,"humanoid",divide(3,5)],
		["hariyama","Hariyama","fighting","",[],"ordinary",2,"humanoid",divide(23,10)],
		["hatenna","Hatenna","psychic","",["hattrem"],"ordinary",1,"legs",divide(2,5)],
		["hatterene","Hatterene","psychic","fairy",[],"ordinary",3,"blob",divide(21,10)],
		["hattrem","Hattrem","psychic","",["hatterene"],"ordinary",2,"humanoid",divide(3,5)],
		["haunter","Haunter","ghost","poison",["gengar"],"ordinary",2,"arms",divide(8,5)],
		["hawlucha","Hawlucha","fighting","flying",[],"ordinary",1,"humanoid",divide(4,5)],
		["haxorus","Haxorus","dragon","",[],"ordinary",3,"upright",divide(9,5)],
		["heatmor","Heatmor","fire","",[],"ordinary",1,"upright",divide(7,5)],
		["heatran","Heatran","fire","steel",[],"legendary",1,"quadruped",divide(17,10)],
		["heliolisk","Heliolisk","electric","normal",[],"ordinary",2,"upright",1],
		["helioptile","Helioptile","electric","normal",["heliolisk"],"ordinary",1,"upright",divide(1,2)],
		["heracross","Heracross","bug","fighting",[],"ordinary",1,"humanoid",divide(3,2)],
		["herdier","Herdier","normal","",["stoutland"],"ordinary",2,"quadruped",divide(9,10)],
		["hippopotas","Hippopotas","ground","",["hippowdon"],"ordinary",1,"quadruped",divide(4,5)],
		["hippowdon","Hippowdon","ground","",[],"ordinary",2,"quadruped",2],
		["hitmonchan","Hitmonchan","fighting","",[],"ordinary",2,"humanoid",divide(7,5)],
		["hitmonlee","Hitmonlee","fighting","",[],"ordinary",2,"humanoid",divide(3,2)],
		["hitmontop","Hitmontop","fighting","",[],"ordinary",2,"upright",divide(7,5)],
		["ho_oh","Ho-Oh","fire","flying",[],"legendary",1,"wings",divide(19,5)],
		["honchkrow","Honchkrow","dark","flying",[],"ordinary",2,"wings",divide(9,10)],
		["honedge","Honedge","steel","ghost",["doublade"],"ordinary",1,"blob",divide(4,5)],
		["hoopa","Hoopa","psychic","ghost",[],"mythical",1,"arms",divide(1,2)],
		["hoothoot","Hoothoot","normal","flying",["noctowl"],"ordinary",1,"wings",divide(7,10)],
		["hoppip","Hoppip","grass","flying",["skiploom"],"ordinary",1,"upright",divide(2,5)],
		["horsea","Horsea","water","",["seadra"],"ordinary",1,"blob",divide(2,5)],
		["houndoom","Houndoom","dark","fire",[],"ordinary",2,"quadruped",divide(7,5)],
		["houndour","Houndour","dark","fire",["houndoom"],"ordinary",1,"quadruped",divide(3,5)],
		["houndstone","Houndstone","ghost","",[],"ordinary",2,"quadruped",2],
		["huntail","Huntail","water","",[],"ordinary",2,"squiggle",divide(17,10)],
		["hydrapple","Hydrapple","grass","dragon",[],"ordinary",3,"heads",divide(9,5)],
		["hydreigon","Hydreigon","dark","dragon",[],"ordinary",3,"upright",divide(9,5)],
		["hypno","Hypno","psychic","",[],"ordinary",2,"humanoid",divide(8,5)],
		["igglybuff","Igglybuff","normal","fairy",["jigglypuff"],"ordinary",1,"humanoid",divide(3,10)],
		["illumise","Illumise","bug","",[],"ordinary",1,"humanoid",divide(3,5)],
		["impidimp","Impidimp","dark","fairy",["morgrem"],"ordinary",1,"humanoid",divide(2,5)],
		["incineroar","Incineroar","fire","dark",[],"ordinary",3,"upright",divide(9,5)],
		["indeedee","Indeedee","psychic","normal",[],"ordinary",1,"upright",divide(9,10)],
		["infernape","Infernape","fire","fighting",[],"ordinary",3,"upright",divide(6,5)],
		["inkay","Inkay","dark","psychic",["malamar"],"ordinary",1,"tentacles",divide(2,5)],
		["inteleon","Inteleon","water","",[],"ordinary",3,"upright",divide(19,10)],
		["iron_boulder","Iron Boulder","rock","psychic",[],"paradox",1,"quadruped",divide(3,2)],
		["iron_bundle","Iron Bundle","ice","water",[],"paradox",1,"upright",divide(3,5)],
		["iron_crown","Iron Crown","steel","psychic",[],"paradox",1,"quadruped",divide(8,5)],
		["iron_hands","Iron Hands","fighting","electric",[],"paradox",1,"humanoid",divide(9,5)],
		["iron_jugulis","Iron Jugulis","dark","flying",[],"paradox",1,"upright",divide(13,10)],
		["iron_leaves","Iron Leaves","grass","psychic",[],"paradox",1,"quadruped",divide(3,2)],
		["iron_moth","Iron Moth","fire","poison",[],"paradox",1,"bug_wings",divide(6,5)],
		["iron_thorns","Iron Thorns","rock","electric",[],"paradox",1,"upright",divide(8,5)],
		["iron_treads","Iron Treads","ground","steel",[],"paradox",1,"quadruped",divide(9,10)],
		["iron_valiant","Iron Valiant","fairy","fighting",[],"paradox",1,"humanoid",divide(7,5)],
		["ivysaur","Ivysaur","grass","poison",["venusaur"],"ordinary",2,"quadruped",1],
		["jangmo_o","Jangmo-o","dragon","",["hakamo_o"],"ordinary",1,"quadruped",divide(3,5)],
		["jellicent","Jellicent","water","ghost",[],"ordinary",2,"tentacles",divide(11,5)],
		["jigglypuff","Jigglypuff","normal","fairy",["wigglytuff"],"ordinary",2,"humanoid",divide(1,2)],
		["jirachi","Jirachi","steel","psychic",[],"mythical",1,"humanoid",divide(3,10)],
		["jolteon","Jolteon","electric","",[],"ordinary",2,"quadruped",divide(4,5)],
		["joltik","Joltik","bug","electric",["galvantula"],"ordinary",1,"armor",divide(1,10)],
		["jumpluff","Jumpluff","grass","flying",[],"ordinary",3,"upright",divide(4,5)],
		["jynx","Jynx","ice","psychic",[],"ordinary",2,"humanoid",divide(7,5)],
		["kabuto","Kabuto","rock","water",["kabutops"],"ordinary",1,"armor",divide(1,2)],
		["kabutops","Kabutops","rock","water",[],"ordinary",2,"upright",divide(13,10)],
		["kadabra","Kadabra","psychic","",["alakazam"],"ordinary",2,"upright",divide(13,10)],
		["kakuna","Kakuna","bug","poison",["beedrill"],"ordinary",2,"squiggle",divide(3,5)],
		["kangaskhan","Kangaskhan","normal","",[],"ordinary",1,"upright",divide(11,5)],
		["karrablast","Karrablast","bug","",["escavalier"],"ordinary",1,"humanoid",divide(1,2)],
		["kartana","Kartana","grass","steel",[],"ultra_beast",1,"humanoid",divide(3,10)],
		["kecleon","Kecleon","normal","",[],"ordinary",1,"upright",1],
		["keldeo","Keldeo","water","fighting",[],"mythical",1,"quadruped",divide(7,5)],
		["kilowattrel","Kilowattrel","electric","flying",[],"ordinary",2,"wings",divide(7,5)],
		["kingambit","Kingambit","dark","steel",[],"ordinary",3,"humanoid",2],
		["kingdra","Kingdra","water","dragon",[],"ordinary",3,"blob",divide(9,5)],
		["kingler","Kingler","water","",[],"ordinary",2,"armor",divide(13,10)],
		["kirlia","Kirlia","psychic","fairy",["gallade","gardevoir"],"ordinary",2,"humanoid",divide(4,5)],
		["klang","Klang","steel","",["klinklang"],"ordinary",2,"heads",divide(3,5)],
		["klawf","Klawf","rock","",[],"ordinary",1,"armor",divide(13,10)],
		["kleavor","Kleavor","bug","rock",[],"ordinary",2,"bug_wings",divide(9,5)],
		["klefki","Klefki","steel","fairy",[],"ordinary",1,"ball",divide(1,5)],
		["klink","Klink","steel","",["klang"],"ordinary",1,"heads",divide(3,10)],
		["klinklang","Klinklang","steel","",[],"ordinary",3,"heads",divide(3,5)],
		["koffing","Koffing","poison","",["weezing"],"ordinary",1,"ball",divide(3,5)],
		["komala","Komala","normal","",[],"ordinary",1,"humanoid",divide(2,5)],
		["kommo_o","Kommo-o","dragon","fighting",[],"ordinary",3,"upright",divide(8,5)],
		["koraidon","Koraidon","fighting","dragon",[],"legendary",1,"upright",divide(5,2)],
		["krabby","Krabby","water","",["kingler"],"ordinary",1,"armor",divide(2,5)],
		["kricketot","Kricketot","bug","",["kricketune"],"ordinary",1,"humanoid",divide(3,10)],
		["kricketune","Kricketune","bug","",[],"ordinary",2,"bug_wings",1],
		["krokorok","Krokorok","ground","dark",["krookodile"],"ordinary",2,"quadruped",1],
		["krookodile","Krookodile","ground","dark",[],"ordinary",3,"upright",divide(3,2)],
		["kubfu","Kubfu","fighting","",["urshifu"],"legendary",1,"upright",divide(3,5)],
		["kyogre","Kyogre","water","",[],"legendary",1,"fish",divide(9,2)],
		["kyurem","Kyurem","dragon","ice",[],"legendary",1,"upright",3],
		["lairon","Lairon","steel","rock",["aggron"],"ordinary",2,"quadruped",divide(9,10)],
		["lampent","Lampent","ghost","fire",["chandelure"],"ordinary",2,"arms",divide(3,5)],
		["landorus","Landorus","ground","flying",[],"legendary",1,"arms",divide(3,2)],
		["lanturn","Lanturn","water","electric",[],"ordinary",2,"fish",divide(6,5)],
		["lapras","Lapras","water","ice",[],"ordinary",1,"fish",divide(5,2)],
		["larvesta","Larvesta","bug","fire",["volcarona"],"ordinary",1,"armor",divide(11,10)],
		["larvitar","Larvitar","rock","ground",["pupitar"],"ordinary",1,"upright",divide(3,5)],
		["latias","Latias","dragon","psychic",[],"legendary",1,"wings",divide(7,5)],
		["latios","Latios","dragon","psychic",[],"legendary",1,"wings",2],
		["leafeon","Leafeon","grass","",[],"ordinary",2,"quadruped",1],
		["leavanny","Leavanny","bug","grass",[],"ordinary",3,"humanoid",divide(6,5)],
		["lechonk","Lechonk","normal","",["oinkologne"],"ordinary",1,"quadruped",divide(1,2)],
		["ledian","Ledian","bug","flying",[],"ordinary",2,"wings",divide(7,5)],
		["ledyba","Ledyba","bug","flying",["ledian"],"ordinary",1,"wings",1],
		["lickilicky","Lickilicky","normal","",[],"ordinary",2,"humanoid",divide(17,10)],
		["lickitung","Lickitung","normal","",["lickilicky"],"ordinary",1,"upright",divide(6,5)],
		["liepard","Liepard","dark","",[],"ordinary",2,"quadruped",divide(11,10)],
		["lileep","Lileep","rock","grass",["cradily"],"ordinary",1,"blob",1],
		["lilligant","Lilligant","grass","",[],"ordinary",2,"blob",divide(11,10)],
		["lillipup","Lillipup","normal","",["herdier"],"ordinary",1,"quadruped",divide(2,5)],
		["linoone","Linoone","normal","",["obstagoon"],"ordinary",2,"quadruped",divide(1,2)],
		["litleo","Litleo","fire","normal",["pyroar"],"ordinary",1,"quadruped",divide(3,5)],
		["litten","Litten","fire","",["torracat"],"ordinary",1,"quadruped",divide(2,5)],
		["litwick","Litwick","ghost","fire",["lampent"],"ordinary",1,"blob",divide(3,10)],
		["lokix","Lokix","bug","dark",[],"ordinary",2,"humanoid",1],
		["lombre","Lombre","water","grass",["ludicolo"],"ordinary",2,"humanoid",divide(6,5)],
		["lopunny","Lopunny","normal","",[],"ordinary",2,"upright",divide(6,5)],
		["lotad","Lotad","water","grass",["lombre"],"ordinary",1,"armor",divide(1,2)],
		["loudred","Loudred","normal","",["exploud"],"ordinary",2,"upright",1],
		["lucario","Lucario","fighting","steel",[],"ordinary",2,"upright",divide(6,5)],
		["ludicolo","Ludicolo","water","grass",[],"ordinary",3,"humanoid",divide(3,2)],
		["lugia","Lugia","psychic","flying",[],"legendary",1,"wings",divide(26,5)],
		["lumineon","Lumineon","water","",[],"ordinary",2,"fish",divide(6,5)],
		["lunala","Lunala","psychic","ghost",[],"legendary",3,"wings",4],
		["lunatone","Lunatone","rock","psychic",[],"ordinary",1,"ball",1],
		["lurantis","Lurantis","grass","",[],"ordinary",2,"humanoid",divide(9,10)],
		["luvdisc","Luvdisc","water","",[],"ordinary",1,"fish",divide(3,5)],
		["luxio","Luxio","electric","",["luxray"],"ordinary",2,"quadruped",divide(9,10)],
		["luxray","Luxray","electric","",[],"ordinary",3,"quadruped",divide(7,5)],
		["lycanroc","Lycanroc","rock","",[],"ordinary",2,"quadruped",divide(4,5)],
		["mabosstiff","Mabosstiff","dark","",[],"ordinary",2,"quadruped",divide(11,10)],
		["machamp","Machamp","fighting","",[],"ordinary",3,"humanoid",divide(8,5)],
		["machoke","Machoke","fighting","",["machamp"],"ordinary",2,"humanoid",divide(3,2)],
		["machop","Machop","fighting","",["machoke"],"ordinary",1,"upright",divide(4,5)],
		["magby","Magby","fire","",["magmar"],"ordinary",1,"upright",divide(7,10)],
		["magcargo","Magcargo","fire","rock",[],"ordinary",2,"squiggle",divide(4,5)],
		["magearna","Magearna","steel","fairy",[],"mythical",1,"humanoid",1],
		["magikarp","Magikarp","water","",["gyarados"],"ordinary",1,"fish",divide(9,10)],
		["magmar","Magmar","fire","",["magmortar"],"ordinary",2,"upright",divide(13,10)],
		["magmortar","Magmortar","fire","",[],"ordinary",3,"upright",divide(8,5)],
		["magnemite","Magnemite","electric","steel",["magneton"],"ordinary",1,"arms",divide(3,10)],
		["magneton","Magneton","electric","steel",["magnezone"],"ordinary",2,"heads",1],
		["magnezone","Magnezone","electric","steel",[],"ordinary",3,"arms",divide(6,5)],
		["makuhita","Makuhita","fighting","",["hariyama"],"ordinary",1,"humanoid",1],
		["malamar","Malamar","dark","psychic",[],"ordinary",2,"blob",divide(3,2)],
		["mamoswine","Mamoswine","ice","ground",[],"ordinary",3,"quadruped",divide(5,2)],
		["manaphy","Manaphy","water","",[],"mythical",1,"humanoid",divide(3,10)],
		["mandibuzz","Mandibuzz","dark","flying",[],"ordinary",2,"wings",divide(6,5)],
		["manectric","Manectric","electric","",[],"ordinary",2,"quadruped",divide(3,2)],
		["mankey","Mankey","fighting","",["primeape"],"ordinary",1,"upright",divide(1,2)],
		["mantine","Mantine","water","flying",[],"ordinary",2,"wings",divide(21,10)],
		["mantyke","Mantyke","water","flying",["mantine"],"ordinary",1,"wings",1],
		["maractus","Maractus","grass","",[],"ordinary",1,"blob",1],
		["mareanie","Mareanie","poison","water",["toxapex"],"ordinary",1,"blob",divide(2,5)],
		["mareep","Mareep","electric","",["flaaffy"],"ordinary",1,"quadruped",divide(3,5)],
		["marill","Marill","water","fairy",["azumarill"],"ordinary",2,"upright",divide(2,5)],
		["marowak","Marowak","ground","",[],"ordinary",2,"upright",1],
		["marshadow","Marshadow","fighting","ghost",[],"mythical",1,"humanoid",divide(7,10)],
		["marshtomp","Marshtomp","water","ground",["swampert"],"ordinary",2,"upright",divide(7,10)],
		["maschiff","Maschiff","dark","",["mabosstiff"],"ordinary",1,"quadruped",divide(1,2)],
		["masquerain","Masquerain","bug","flying",[],"ordinary",2,"bug_wings",divide(4,5)],
		["maushold","Maushold","normal","",[],"ordinary",2,"heads",divide(3,10)],
		["mawile","Mawile","steel","fairy",[],"ordinary",1,"humanoid",divide(3,5)],
		["medicham","Medicham","fighting","psychic",[],"ordinary",2,"humanoid",divide(13,10)],
		["meditite","Meditite","fighting","psychic",["medicham"],"ordinary",1,"humanoid",divide(3,5)],
		["meganium","Meganium","grass","",[],"ordinary",3,"quadruped",divide(9,5)],
		["melmetal","Melmetal","steel","",[],"mythical",1,"humanoid",divide(5,2)],
		["meloetta","Meloetta","normal","psychic",[],"mythical",1,"humanoid",divide(3,5)],
		["meltan","Meltan","steel","",[],"mythical",1,"ball",divide(1,5)],
		["meowscarada","Meowscarada","grass","dark",[],"ordinary",3,"upright",divide(3,2)],
		["meowstic","Meowstic","psychic","",[],"ordinary",2,"upright",divide(3,5)],
		["meowth","Meowth","normal","",["perrserker","persian"],"ordinary",1,"quadruped",divide(2,5)],
		["mesprit","Mesprit","psychic","",[],"legendary",1,"upright",divide(3,10)],
		["metagross","Metagross","steel","psychic",[],"ordinary",3,"heads",divide(8,5)],
		["metang","Metang","steel","psychic",["metagross"],"ordinary",2,"arms",divide(6,5)],
		["metapod","Metapod","bug","",["butterfree"],"ordinary",2,"squiggle",divide(7,10)],
		["mew","Mew","psychic","",[],"mythical",1,"upright",divide(2,5)],
		["mewtwo","Mewtwo","psychic","",[],"legendary",1,"upright",2],
		["mienfoo","Mienfoo","fighting","",["mienshao"],"ordinary",1,"upright",divide(9,10)],
		["mienshao","Mienshao","fighting","",[],"ordinary",2,"upright",divide(7,5)],
		["mightyena","Mightyena","dark","",[],"ordinary",2,"quadruped",1],
		["milcery","Milcery","fairy","",["alcremie"],"ordinary",1,"ball",divide(1,5)],
		["milotic","Milotic","water","",[],"ordinary",2,"squiggle",divide(31,5)],
		["miltank","Miltank","normal","",[],"ordinary",1,"upright",divide(6,5)],
		["mime_jr","Mime Jr.","psychic","fairy",["mr_mime"],"ordinary",1,"humanoid",divide(3,5)],
		["mimikyu","Mimikyu","ghost","fairy",[],"ordinary",1,"squiggle",divide(1,5)],
		["minccino","Minccino","normal","",["cinccino"],"ordinary",1,"quadruped",divide(2,5)],
		["minior","Minior","rock","flying",[],"ordinary",1,"ball",divide(3,10)],
		["minun","Minun","electric","",[],"ordinary",1,"upright",divide(2,5)],
		["miraidon","Miraidon","electric","dragon",[],"legendary",1,"quadruped",divide(7,2)],
		["misdreavus","Misdreavus","ghost","",["mismagius"],"ordinary",1,"ball",divide(7,10)],
		["mismagius","Mismagius","ghost","",[],"ordinary",2,"ball",divide(9,10)],
		["moltres","Moltres","fire","flying",[],"legendary",1,"wings",2],
		["monferno","Monferno","fire","fighting",["infernape"],"ordinary",2,"upright",divide(9,10)],
		["morelull","Morelull","grass","fairy",["shiinotic"],"ordinary",1,"blob",divide(1,5)],
		["morgrem","Morgrem","dark","fairy",["grimmsnarl"],"ordinary",2,"humanoid",divide(4,5)],
		["morpeko","Morpeko","electric","dark",[],"ordinary",1,"humanoid",divide(3,10)],
		["mothim","Mothim","bug","flying",[],"ordinary",2,"bug_wings",divide(9,10)],
		["mr_mime","Mr. Mime","psychic","fairy",["mr_rime"],"ordinary",2,"humanoid",divide(13,10)],
		["mr_rime","Mr. Rime","ice","psychic",[],"ordinary",3,"humanoid",divide(3,2)],
		["mudbray","Mudbray","ground","",["mudsdale"],"ordinary",1,"quadruped",1],
		["mudkip","Mudkip","water","",["marshtomp"],"ordinary",1,"quadruped",divide(2,5)],
		["mudsdale","Mudsdale","ground","",[],"ordinary",2,"quadruped",divide(5,2)],
		["muk","Muk","poison","",[],"ordinary",2,"arms",divide(6,5)],
		["munchlax","Munchlax","normal","",["snorlax"],"ordinary",1,"humanoid",divide(3,5)],
		["munkidori","Munkidori","poison","psychic",[],"legendary",1,"humanoid",1],
		["munna","Munna","psychic","",["musharna"],"ordinary",1,"quadruped",divide(3,5)],
		["murkrow","Murkrow","dark","flying",["honchkrow"],"ordinary",1,"wings",divide(1,2)],
		["musharna","Musharna","psychic","",[],"ordinary",2,"humanoid",divide(11,10)],
		["nacli","Nacli","rock","",["naclstack"],"ordinary",1,"ball",divide(2,5)],
		["naclstack","Naclstack","rock","",["garganacl"],"ordinary",2,"quadruped",divide(3,5)],
		["naganadel","Naganadel","poison","dragon",[],"ultra_beast",2,"wings",divide(18,5)],
		["natu","Natu","psychic","flying",["xatu"],"ordinary",1,"wings",divide(1,5)],
		["necrozma","Necrozma","psychic","",[],"legendary",1,"arms",divide(12,5)],
		["nickit","Nickit","dark","",["thievul"],"ordinary",1,"quadruped",divide(3,5)],
		["nidoking","Nidoking","poison","ground",[],"ordinary",3,"upright",divide(7,5)],
		["nidoqueen","Nidoqueen","poison","ground",[],"ordinary",3,"upright",divide(13,10)],
		["nidoran_f","Nidoran-F","poison","",["nidorina"],"ordinary",1,"quadruped",divide(2,5)],
		["nidoran_m","Nidoran-M","poison","",["nidorino"],"ordinary",1,"quadruped",divide(1,2)],
		["nidorina","Nidorina","poison","",["nidoqueen"],"ordinary",2,"quadruped",divide(4,5)],
		["nidorino","Nidorino","poison","",["nidoking"],"ordinary",2,"quadruped",divide(9,10)],
		["nihilego","Nihilego","rock","poison",[],"ultra_beast",1,"tentacles",divide(6,5)],
		["nincada","Nincada","bug","ground",["ninjask","shedinja"],"ordinary",1,"armor",divide(1,2)],
		["ninetales","Ninetales","fire","",[],"ordinary",2,"quadruped",divide(11,10)],
		["ninjask","Ninjask","bug","flying",[],"ordinary",2,"bug_wings",divide(4,5)],
		["noctowl","Noctowl","normal","flying",[],"ordinary",2,"wings",divide(8,5)],
		["noibat","Noibat","flying","dragon",["noivern"],"ordinary",1,"wings",divide(1,2)],
		["noivern","Noivern","flying","dragon",[],"ordinary",2,"wings",divide(3,2)],
		["nosepass","Nosepass","rock","",["probopass"],"ordinary",1,"humanoid",1],
		["numel","Numel","fire","ground",["camerupt"],"ordinary",1,"quadruped",divide(7,10)],
		["nuzleaf","Nuzleaf","grass","dark",["shiftry"],"ordinary",2,"humanoid",1],
		["nymble","Nymble","bug","",["lokix"],"ordinary",1,"armor",divide(1,5)],
		["obstagoon","Obstagoon","dark","normal",[],"ordinary",3,"upright",divide(8,5)],
		["octillery","Octillery","water","",[],"ordinary",2,"tentacles",divide(9,10)],
		["oddish","Oddish","grass","poison",["gloom"],"ordinary",1,"legs",divide(1,2)],
		["ogerpon","Ogerpon","grass","",[],"legendary",1,"humanoid",divide(6,5)],
		["oinkologne","Oinkologne","normal","",[],"ordinary",2,"quadruped",1],
		["okidogi","Okidogi","poison","fighting",[],"legendary",1,"upright",divide(9,5)],
		["omanyte","Omanyte","rock","water",["omastar"],"ordinary",1,"tentacles",divide(2,5)],
		["omastar","Omastar","rock","water",[],"ordinary",2,"tentacles",1],
		["onix","Onix","rock","ground",["steelix"],"ordinary",1,"squiggle",divide(44,5)],
		["oranguru","Oranguru","normal","psychic",[],"ordinary",1,"humanoid",divide(3,2)],
		["orbeetle","Orbeetle","bug","psychic",[],"ordinary",3,"wings",divide(2,5)],
		["oricorio","Oricorio","fire","flying",[],"ordinary",1,"wings",divide(3,5)],
		["orthworm","Orthworm","steel","",[],"ordinary",1,"squiggle",divide(5,2)],
		["oshawott","Oshawott","water","",["dewott"],"ordinary",1,"upright",divide(1,2)],
		["overqwil","Overqwil","dark","poison",[],"ordinary",2,"fish",divide(5,2)],
		["pachirisu","Pachirisu","electric","",[],"ordinary",1,"quadruped",divide(2,5)],
		["palafin","Palafin","water","",[],"ordinary",2,"fish",divide(13,10)],
		["palkia","Palkia","water","dragon",[],"legendary",1,"upright",divide(21,5)],
		["palossand","Palossand","ghost","ground",[],"ordinary",2,"squiggle",divide(13,10)],
		["palpitoad","Palpitoad","water","ground",["seismitoad"],"ordinary",2,"upright",divide(4,5)],
		["pancham","Pancham","fighting","",["pangoro"],"ordinary",1,"upright",divide(3,5)],
		["pangoro","Pangoro","fighting","dark",[],"ordinary",2,"humanoid",divide(21,10)],
		["panpour","Panpour","water","",["simipour"],"ordinary",1,"upright",divide(3,5)],
		["pansage","Pansage","grass","",["simisage"],"ordinary",1,"upright",divide(3,5)],
		["pansear","Pansear","fire","",["simisear"],"ordinary",1,"upright",divide(3,5)],
		["paras","Paras","bug","grass",["parasect"],"ordinary",1,"armor",divide(3,10)],
		["parasect","Parasect","bug","grass",[],"ordinary",2,"armor",1],
		["passimian","Passimian","fighting","",[],"ordinary",1,"upright",2],
		["patrat","Patrat","normal","",["watchog"],"ordinary",1,"quadruped",divide(1,2)],
		["pawmi","Pawmi","electric","",["pawmo"],"ordinary",1,"quadruped",divide(3,10)],
		["pawmo","Pawmo","electric","fighting",["pawmot"],"ordinary",2,"upright",divide(2,5)],
		["pawmot","Pawmot","electric","fighting",[],"ordinary",3,"upright",divide(9,10)],
		["pawniard","Pawniard","dark","steel",["bisharp"],"ordinary",1,"humanoid",divide(1,2)],
		["pecharunt","Pecharunt","poison","ghost",[],"mythical",1,"ball",divide(3,10)],
		["pelipper","Pelipper","water","flying",[],"ordinary",2,"wings",divide(6,5)],
		["perrserker","Perrserker","steel","",[],"ordinary",2,"upright",divide(4,5)],
		["persian","Persian","normal","",[],"ordinary",2,"quadruped",1],
		["petilil","Petilil","grass","",["lilligant"],"ordinary",1,"blob",divide(1,2)],
		["phanpy","Phanpy","ground","",["donphan"],"ordinary",1,"quadruped",divide(1,2)],
		["phantump","Phantump","ghost","grass",["trevenant"],"ordinary",1,"arms",divide(2,5)],
		["pheromosa","Pheromosa","bug","fighting",[],"ultra_beast",1,"humanoid",divide(9,5)],
		["phione","Phione","water","",[],"mythical",1,"arms",divide(2,5)],
		["pichu","Pichu","electric","",["pikachu"],"ordinary",1,"quadruped",divide(3,10)],
		["pidgeot","Pidgeot","normal","flying",[],"ordinary",3,"wings",divide(3,2)],
		["pidgeotto","Pidgeotto","normal","flying",["pidgeot"],"ordinary",2,"wings",divide(11,10)],
		["pidgey","Pidgey","normal","flying",["pidgeotto"],"ordinary",1,"wings",divide(3,10)],
		["pidove","Pidove","normal","flying",["tranquill"],"ordinary",1,"wings",divide(3,10)],
		["pignite","Pignite","fire","fighting",["emboar"],"ordinary",2,"upright",1],
		["pikachu","Pikachu","electric","",["raichu"],"ordinary",2,"quadruped",divide(2,5)],
		["pikipek","Pikipek","normal","flying",["trumbeak"],"ordinary",1,"wings",divide(3,10)],
		["piloswine","Piloswine","ice","ground",["mamoswine"],"ordinary",2,"quadruped",divide(11,10)],
		["pincurchin","Pincurchin","electric","",[],"ordinary",1,"tentacles",divide(3,10)],
		["pineco","Pineco","bug","",["forretress"],"ordinary",1,"ball",divide(3,5)],
		["pinsir","Pinsir","bug","",[],"ordinary",1,"humanoid",divide(3,2)],
		["piplup","Piplup","water","",["prinplup"],"ordinary",1,"humanoid",divide(2,5)],
		["plusle","Plusle","electric","",[],"ordinary",1,"upright",divide(2,5)],
		["poipole","Poipole","poison","",["naganadel"],"ultra_beast",1,"upright",divide(3,5)],
		["politoed","Politoed","water","",[],"ordinary",3,"humanoid",divide(11,10)],
		["poliwag","Poliwag","water","",["poliwhirl"],"ordinary",1,"legs",divide(3,5)],
		["poliwhirl","Poliwhirl","water","",["politoed","poliwrath"],"ordinary",2,"humanoid",1],
		["poliwrath","Poliwrath","water","fighting",[],"ordinary",3,"humanoid",divide(13,10)],
		["poltchageist","Poltchageist","grass","ghost",["sinistcha"],"ordinary",1,"ball",divide(1,10)],
		["polteageist","Polteageist","ghost","",[],"ordinary",2,"ball",divide(1,5)],
		["ponyta","Ponyta","fire","",["rapidash"],"ordinary",1,"quadruped",1],
		["poochyena","Poochyena","dark","",["mightyena"],"ordinary",1,"quadruped",divide(1,2)],
		["popplio","Popplio","water","",["brionne"],"ordinary",1,"fish",divide(2,5)],
		["porygon","Porygon","normal","",["porygon2"],"ordinary",1,"legs",divide(4,5)],
		["porygon2","Porygon2","normal","",["porygon_z"],"ordinary",2,"legs",divide(3,5)],
		["porygon_z","Porygon-Z","normal","",[],"ordinary",3,"arms",divide(9,10)],
		["primarina","Primarina","water","fairy",[],"ordinary",3,"fish",divide(9,5)],
		["primeape","Primeape","fighting","",["annihilape"],"ordinary",2,"upright",1],
		["prinplup","Prinplup","water","",["empoleon"],"ordinary",2,"upright",divide(4,5)],
		["probopass","Probopass","rock","steel",[],"ordinary",2,"heads",divide(7,5)],
		["psyduck","Psyduck","water","",["golduck"],"ordinary",1,"upright",divide(4,5)],
		["pumpkaboo","Pumpkaboo","ghost","grass",["gourgeist"],"ordinary",1,"ball",divide(2,5)],
		["pupitar","Pupitar","rock","ground",["tyranitar"],"ordinary",2,"squiggle",divide(6,5)],
		["purrloin","Purrloin","dark","",["liepard"],"ordinary",1,"quadruped",divide(2,5)],
		["purugly","Purugly","normal","",[],"ordinary",2,"quadruped",1],
		["pyroar","Pyroar","fire","normal",[],"ordinary",2,"quadruped",divide(3,2)],
		["pyukumuku","Pyukumuku","water","",[],"ordinary",1,"squiggle",divide(3,10)],
		["quagsire","Quagsire","water","ground",[],"ordinary",2,"upright",divide(7,5)],
		["quaquaval","Quaquaval","water","fighting",[],"ordinary",3,"upright",divide(9,5)],
		["quaxly","Quaxly","water","",["quaxwell"],"ordinary",1,"upright",divide(1,2)],
		["quaxwell","Quaxwell","water","",["quaquaval"],"ordinary",2,"upright",divide(6,5)],
		["quilava","Quilava","fire","",["typhlosion"],"ordinary",2,"quadruped",divide(9,10)],
		["quilladin","Quilladin","grass","",["chesnaught"],"ordinary",2,"upright",divide(7,10)],
		["qwilfish","Qwilfish","water","poison",["overqwil"],"ordinary",1,"fish",divide(1,2)],
		["raboot","Raboot","fire","",["cinderace"],"ordinary",2,"upright",divide(3,5)],
		["rabsca","Rabsca","bug","psychic",[],"ordinary",2,"armor",divide(3,10)],
		["raging_bolt","Raging Bolt","electric","dragon",[],"paradox",1,"quadruped",divide(26,5)],
		["raichu","Raichu","electric","",[],"ordinary",3,"upright",divide(4,5)],
		["raikou","Raikou","electric","",[],"legendary",1,"quadruped",divide(19,10)],
		["ralts","Ralts","psychic","fairy",["kirlia"],"ordinary",1,"humanoid",divide(2,5)],
		["rampardos","Rampardos","rock","",[],"ordinary",2,"upright",divide(8,5)],
		["rapidash","Rapidash","fire","",[],"ordinary",2,"quadruped",divide(17,10)],
		["raticate","Raticate","normal","",[],"ordinary",2,"quadruped",divide(7,10)],
		["rattata","Rattata","normal","",["raticate"],"ordinary",1,"quadruped",divide(3,10)],
		["rayquaza","Rayquaza","dragon","flying",[],"legendary",1,"squiggle",7],
		["regice","Regice","ice","",[],"legendary",1,"humanoid",divide(9,5)],
		["regidrago","Regidrago","dragon","",[],"legendary",1,"humanoid",divide(21,10)],
		["regieleki","Regieleki","electric","",[],"legendary",1,"humanoid",divide(6,5)],
		["regigigas","Regigigas","normal","",[],"legendary",1,"humanoid",divide(37,10)],
		["regirock","Regirock","rock","",[],"legendary",1,"humanoid",divide(17,10)],
		["registeel","Registeel","steel","",[],"legendary",1,"humanoid",divide(19,10)],
		["relicanth","Relicanth","water","rock",[],"ordinary",1,"fish",1],
		["rellor","Rellor","bug","",["rabsca"],"ordinary",1,"armor",divide(1,5)],
		["remoraid","Remoraid","water","",["octillery"],"ordinary",1,"fish",divide(3,5)],
		["reshiram","Reshiram","dragon","fire",[],"legendary",1,"wings",divide(16,5)],
		["reuniclus","Reuniclus","psychic","",[],"ordinary",3,"arms",1],
		["revavroom","Revavroom","steel","poison",[],"ordinary",2,"legs",divide(9,5)],
		["rhydon","Rhydon","ground","rock",["rhyperior"],"ordinary",2,"upright",divide(19,10)],
		["rhyhorn","Rhyhorn","ground","rock",["rhydon"],"ordinary",1,"quadruped",1],
		["rhyperior","Rhyperior","ground","rock",[],"ordinary",3,"upright",divide(12,5)],
		["ribombee","Ribombee","bug","fairy",[],"ordinary",2,"bug_wings",divide(1,5)],
		["rillaboom","Rillaboom","grass","",[],"ordinary",3,"humanoid",divide(21,10)],
		["riolu","Riolu","fighting","",["lucario"],"ordinary",1,"upright",divide(7,10)],
		["roaring_moon","Roaring Moon","dragon","dark",[],"paradox",1,"quadruped",2],
		["rockruff","Rockruff","rock","",["lycanroc"],"ordinary",1,"quadruped",divide(1,2)],
		["roggenrola","Roggenrola","rock","",["boldore"],"ordinary",1,"legs",divide(2,5)],
		["rolycoly","Rolycoly","rock","",["carkol"],"ordinary",1,"ball",divide(3,10)],
		["rookidee","Rookidee","flying","",["corvisquire"],"ordinary",1,"wings",divide(1,5)],
		["roselia","Roselia","grass","poison",["roserade"],"ordinary",2,"humanoid",divide(3,10)],
		["roserade","Roserade","grass","poison",[],"ordinary",3,"humanoid",divide(9,10)],
		["rotom","Rotom","electric","ghost",[],"ordinary",1,"ball",divide(3,10)],
		["rowlet","Rowlet","grass","flying",["dartrix"],"ordinary",1,"wings",divide(3,10)],
		["rufflet","Rufflet","normal","flying",["braviary"],"ordinary",1,"wings",divide(1,2)],
		["runerigus","Runerigus","ground","ghost",[],"ordinary",2,"blob",divide(8,5)],
		["sableye","Sableye","dark","ghost",[],"ordinary",1,"humanoid",divide(1,2)],
		["salamence","Salamence","dragon","flying",[],"ordinary",3,"quadruped",divide(3,2)],
		["salandit","Salandit","poison","fire",["salazzle"],"ordinary",1,"quadruped",divide(3,5)],
		["salazzle","Salazzle","poison","fire",[],"ordinary",2,"quadruped",divide(6,5)],
		["samurott","Samurott","water","",[],"ordinary",3,"quadruped",divide(3,2)],
		["sandaconda","Sandaconda","ground","",[],"ordinary",2,"squiggle",divide(19,5)],
		["sandile","Sandile","ground","dark",["krokorok"],"ordinary",1,"quadruped",divide(7,10)],
		["sandshrew","Sandshrew","ground","",["sandslash"],"ordinary",1,"upright",divide(3,5)],
		["sandslash","Sandslash","ground","",[],"ordinary",2,"upright",1],
		["sandy_shocks","Sandy Shocks","electric","ground",[],"paradox",1,"quadruped",divide(23,10)],
		["sandygast","Sandygast","ghost","ground",["palossand"],"ordinary",1,"squiggle",divide(1,2)],
		["sawk","Sawk","fighting","",[],"ordinary",1,"humanoid",divide(7,5)],
		["sawsbuck","Sawsbuck","normal","grass",[],"ordinary",2,"quadruped",divide(19,10)],
		["scatterbug","Scatterbug","bug","",["spewpa"],"ordinary",1,"armor",divide(3,10)],
		["sceptile","Sceptile","grass","",[],"ordinary",3,"upright",divide(17,10)],
		["scizor","Scizor","bug","steel",[],"ordinary",2,"bug_wings",divide(9,5)],
		["scolipede","Scolipede","bug","poison",[],"ordinary",3,"armor",divide(5,2)],
		["scorbunny","Scorbunny","fire","",["raboot"],"ordinary",1,"upright",divide(3,10)],
		["scovillain","Scovillain","grass","fire",[],"ordinary",2,"upright",divide(9,10)],
		["scrafty","Scrafty","dark","fighting",[],"ordinary",2,"upright",divide(11,10)],
		["scraggy","Scraggy","dark","fighting",["scrafty"],"ordinary",1,"upright",divide(3,5)],
		["scream_tail","Scream Tail","fairy","psychic",[],"paradox",1,"upright",divide(6,5)],
		["scyther","Scyther","bug","flying",["kleavor","scizor"],"ordinary",1,"bug_wings",divide(3,2)],
		["seadra","Seadra","water","",["kingdra"],"ordinary",2,"blob",divide(6,5)],
		["seaking","Seaking","water","",[],"ordinary",2,"fish",divide(13,10)],
		["sealeo","Sealeo","ice","water",["walrein"],"ordinary",2,"fish",divide(11,10)],
		["seedot","Seedot","grass","",["nuzleaf"],"ordinary",1,"legs",divide(1,2)],
		["seel","Seel","water","",["dewgong"],"ordinary",1,"fish",divide(11,10)],
		["seismitoad","Seismitoad","water","ground",[],"ordinary",3,"humanoid",divide(3,2)],
		["sentret","Sentret","normal","",["furret"],"ordinary",1,"quadruped",divide(4,5)],
		["serperior","Serperior","grass","",[],"ordinary",3,"squiggle",divide(33,10)],
		["servine","Servine","grass","",["serperior"],"ordinary",2,"upright",divide(4,5)],
		["seviper","Seviper","poison","",[],"ordinary",1,"squiggle",divide(27,10)],
		["sewaddle","Sewaddle","bug","grass",["swadloon"],"ordinary",1,"armor",divide(3,10)],
		["sharpedo","Sharpedo","water","dark",[],"ordinary",2,"fish",divide(9,5)],
		["shaymin","Shaymin","grass","",[],"mythical",1,"quadruped",divide(1,5)],
		["shedinja","Shedinja","bug","ghost",[],"ordinary",2,"blob",divide(4,5)],
		["shelgon","Shelgon","dragon","",["salamence"],"ordinary",2,"quadruped",divide(11,10)],
		["shellder","Shellder","water","",["cloyster"],"ordinary",1,"ball",divide(3,10)],
		["shellos","Shellos","water","",["gastrodon"],"ordinary",1,"squiggle",divide(3,10)],
		["shelmet","Shelmet","bug","",["accelgor"],"ordinary",1,"ball",divide(2,5)],
		["shieldon","Shieldon","rock","steel",["bastiodon"],"ordinary",1,"quadruped",divide(1,2)],
		["shiftry","Shiftry","grass","dark",[],"ordinary",3,"humanoid",divide(13,10)],
		["shiinotic","Shiinotic","grass","fairy",[],"ordinary",2,"humanoid",1],
		["shinx","Shinx","electric","",["luxio"],"ordinary",1,"quadruped",divide(1,2)],
		["shroodle","Shroodle","poison","normal",["grafaiai"],"ordinary",1,"quadruped",divide(1,5)],
		["shroomish","Shroomish","grass","",["breloom"],"ordinary",1,"legs",divide(2,5)],
		["shuckle","Shuckle","bug","rock",[],"ordinary",1,"armor",divide(3,5)],
		["shuppet","Shuppet","ghost","",["banette"],"ordinary",1,"ball",divide(3,5)],
		["sigilyph","Sigilyph","psychic","flying",[],"ordinary",1,"wings",divide(7,5)],
		["silcoon","Silcoon","bug","",["beautifly"],"ordinary",2,"ball",divide(3,5)],
		["silicobra","Silicobra","ground","",["sandaconda"],"ordinary",1,"squiggle",divide(11,5)],
		["silvally","Silvally","normal","",[],"legendary",2,"quadruped",divide(23,10)],
		["simipour","Simipour","water","",[],"ordinary",2,"upright",1],
		["simisage","Simisage","grass","",[],"ordinary",2,"upright",divide(11,10)],
		["simisear","Simisear","fire","",[],"ordinary",2,"upright",1],
		["sinistcha","Sinistcha","grass","ghost",[],"ordinary",2,"ball",divide(1,5)],
		["sinistea","Sinistea","ghost","",["polteageist"],"ordinary",1,"ball",divide(1,10)],
		["sirfetchd","Sirfetch\u2019d","fighting","",[],"ordinary",2,"wings",divide(4,5)],
		["sizzlipede","Sizzlipede","fire","bug",["centiskorch"],"ordinary",1,"tentacles",divide(7,10)],
		["skarmory","Skarmory","steel","flying",[],"ordinary",1,"wings",divide(17,10)],
		["skeledirge","Skeledirge","fire","ghost",[],"ordinary",3,"quadruped",divide(8,5)],
		["skiddo","Skiddo","grass","",["gogoat"],"ordinary",1,"quadruped",divide(9,10)],
		["skiploom","Skiploom","grass","flying",["jumpluff"],"ordinary",2,"upright",divide(3,5)],
		["skitty","Skitty","normal","",["delcatty"],"ordinary",1,"quadruped",divide(3,5)],
		["skorupi","Skorupi","poison","bug",["drapion"],"ordinary",1,"armor",divide(4,5)],
		["skrelp","Skrelp","poison","water",["dragalge"],"ordinary",1,"blob",divide(1,2)],
		["skuntank","Skuntank","poison","dark",[],"ordinary",2,"quadruped",1],
		["skwovet","Skwovet","normal","",["greedent"],"ordinary",1,"upright",divide(3,10)],
		["slaking","Slaking","normal","",[],"ordinary",3,"humanoid",2],
		["slakoth","Slakoth","normal","",["vigoroth"],"ordinary",1,"quadruped",divide(4,5)],
		["sliggoo","Sliggoo","dragon","",["goodra"],"ordinary",2,"squiggle",divide(4,5)],
		["slither_wing","Slither Wing","bug","fighting",[],"paradox",1,"quadruped",divide(16,5)],
		["slowbro","Slowbro","water","psychic",[],"ordinary",2,"upright",divide(8,5)],
		["slowking","Slowking","water","psychic",[],"ordinary",2,"upright",2],
		["slowpoke","Slowpoke","water","psychic",["slowbro","slowking"],"ordinary",1,"quadruped",divide(6,5)],
		["slugma","Slugma","fire","",["magcargo"],"ordinary",1,"squiggle",divide(7,10)],
		["slurpuff","Slurpuff","fairy","",[],"ordinary",2,"humanoid",divide(4,5)],
		["smeargle","Smeargle","normal","",[],"ordinary",1,"upright",divide(6,5)],
		["smoliv","Smoliv","grass","normal",["dolliv"],"ordinary",1,"legs",divide(3,10)],
		["smoochum","Smoochum","ice","psychic",["jynx"],"ordinary",1,"humanoid",divide(2,5)],
		["sneasel","Sneasel","dark","ice",["sneasler","weavile"],"ordinary",1,"upright",divide(9,10)],
		["sneasler","Sneasler","fighting","poison",[],"ordinary",2,"upright",divide(13,10)],
		["snivy","Snivy","grass","",["servine"],"ordinary",1,"upright",divide(3,5)],
		["snom","Snom","ice","bug",["frosmoth"],"ordinary",1,"squiggle",divide(3,10)],
		["snorlax","Snorlax","normal","",[],"ordinary",2,"humanoid",divide(21,10)],
		["snorunt","Snorunt","ice","",["froslass","glalie"],"ordinary",1,"humanoid",divide(7,10)],
		["snover","Snover","grass","ice",["abomasnow"],"ordinary",1,"upright",1],
		["snubbull","Snubbull","fairy","",["granbull"],"ordinary",1,"humanoid",divide(3,5)],
		["sobble","Sobble","water","",["drizzile"],"ordinary",1,"quadruped",divide(3,10)],
		["solgaleo","Solgaleo","psychic","steel",[],"legendary",3,"quadruped",divide(17,5)],
		["solosis","Solosis","psychic","",["duosion"],"ordinary",1,"ball",divide(3,10)],
		["solrock","Solrock","rock","psychic",[],"ordinary",1,"ball",divide(6,5)],
		["spearow","Spearow","normal","flying",["fearow"],"ordinary",1,"wings",divide(3,10)],
		["spectrier","Spectrier","ghost","",[],"legendary",1,"quadruped",2],
		["spewpa","Spewpa","bug","",["vivillon"],"ordinary",2,"blob",divide(3,10)],
		["spheal","Spheal","ice","water",["sealeo"],"ordinary",1,"fish",divide(4,5)],
		["spidops","Spidops","bug","",[],"ordinary",2,"armor",1],
		["spinarak","Spinarak","bug","poison",["ariados"],"ordinary",1,"armor",divide(1,2)],
		["spinda","Spinda","normal","",[],"ordinary",1,"upright",divide(11,10)],
		["spiritomb","Spiritomb","ghost","dark",[],"ordinary",1,"blob",1],
		["spoink","Spoink","psychic","",["grumpig"],"ordinary",1,"arms",divide(7,10)],
		["sprigatito","Sprigatito","grass","",["floragato"],"ordinary",1,"quadruped",divide(2,5)],
		["spritzee","Spritzee","fairy","",["aromatisse"],"ordinary",1,"arms",divide(1,5)],
		["squawkabilly","Squawkabilly","normal","flying",[],"ordinary",1,"wings",divide(3,5)],
		["squirtle","Squirtle","water","",["wartortle"],"ordinary",1,"upright",divide(1,2)],
		["stakataka","Stakataka","rock","steel",[],"ultra_beast",1,"quadruped",divide(11,2)],
		["stantler","Stantler","normal","",["wyrdeer"],"ordinary",1,"quadruped",divide(7,5)],
		["staraptor","Staraptor","normal","flying",[],"ordinary",3,"wings",divide(6,5)],
		["staravia","Staravia","normal","flying",["staraptor"],"ordinary",2,"wings",divide(3,5)],
		["starly","Starly","normal","flying",["staravia"],"ordinary",1,"wings",divide(3,10)],
		["starmie","Starmie","water","psychic",[],"ordinary",2,"blob",divide(11,10)],
		["staryu","Staryu","water","",["starmie"],"ordinary",1,"blob",divide(4,5)],
		["steelix","Steelix","steel","ground",[],"ordinary",2,"squiggle",divide(46,5)],
		["steenee","Steenee","grass","",["tsareena"],"ordinary",2,"humanoid",divide(7,10)],
		["stonjourner","Stonjourner","rock","",[],"ordinary",1,"legs",divide(5,2)],
		["stoutland","Stoutland","normal","",[],"ordinary",3,"quadruped",divide(6,5)],
		["stufful","Stufful","normal","fighting",["bewear"],"ordinary",1,"quadruped",divide(1,2)],
		["stunfisk","Stunfisk","ground","electric",[],"ordinary",1,"fish",divide(7,10)],
		["stunky","Stunky","poison","dark",["skuntank"],"ordinary",1,"quadruped",divide(2,5)],
		["sudowoodo","Sudowoodo","rock","",[],"ordinary",2,"humanoid",divide(6,5)],
		["suicune","Suicune","water","",[],"legendary",1,"quadruped",2],
		["sunflora","Sunflora","grass","",[],"ordinary",2,"humanoid",divide(4,5)],
		["sunkern","Sunkern","grass","",["sunflora"],"ordinary",1,"ball",divide(3,10)],
		["surskit","Surskit","bug","water",["masquerain"],"ordinary",1,"armor",divide(1,2)],
		["swablu","Swablu","normal","flying",["altaria"],"ordinary",1,"wings",divide(2,5)],
		["swadloon","Swadloon","bug","grass",["leavanny"],"ordinary",2,"arms",divide(1,2)],
		["swalot","Swalot","poison","",[],"ordinary",2,"arms",divide(17,10)],
		["swampert","Swampert","water","ground",[],"ordinary",3,"upright",divide(3,2)],
		["swanna","Swanna","water","flying",[],"ordinary",2,"wings",divide(13,10)],
		["swellow","Swellow","normal","flying",[],"ordinary",2,"wings",divide(7,10)],
		["swinub","Swinub","ice","ground",["piloswine"],"ordinary",1,"quadruped",divide(2,5)],
		["swirlix","Swirlix","fairy","",["slurpuff"],"ordinary",1,"legs",divide(2,5)],
		["swoobat","Swoobat","psychic","flying",[],"ordinary",2,"wings",divide(9,10)],
		["sylveon","Sylveon","fairy","",[],"ordinary",2,"quadruped",1],
		["tadbulb","Tadbulb","electric","",["bellibolt"],"ordinary",1,"ball",divide(3,10)],
		["taillow","Taillow","normal","flying",["swellow"],"ordinary",1,"wings",divide(3,10)],
		["talonflame","Talonflame","fire","flying",[],"ordinary",3,"wings",divide(6,5)],
		["tandemaus","Tandemaus","normal","",["maushold"],"ordinary",1,"heads",divide(3,10)],
		["tangela","Tangela","grass","",["tangrowth"],"ordinary",1,"legs",1],
		["tangrowth","Tangrowth","grass","",[],"ordinary",2,"humanoid",2],
		["tapu_bulu","Tapu Bulu","grass","fairy",[],"legendary",1,"arms",divide(19,10)],
		["tapu_fini","Tapu Fini","water","fairy",[],"legendary",1,"arms",divide(13,10)],
		["tapu_koko","Tapu Koko","electric","fairy",[],"legendary",1,"arms",divide(9,5)],
		["tapu_lele","Tapu Lele","psychic","fairy",[],"legendary",1,"arms",divide(6,5)],
		["tarountula","Tarountula","bug","",["spidops"],"ordinary",1,"armor",divide(3,10)],
		["tatsugiri","Tatsugiri","dragon","water",[],"ordinary",1,"fish",divide(3,10)],
		["tauros","Tauros","normal","",[],"ordinary",1,"quadruped",divide(7,5)],
		["teddiursa","Teddiursa","normal","",["ursaring"],"ordinary",1,"upright",divide(3,5)],
		["tentacool","Tentacool","water","poison",["tentacruel"],"ordinary",1,"tentacles",divide(9,10)],
		["tentacruel","Tentacruel","water","poison",[],"ordinary",2,"tentacles",divide(8,5)],
		["tepig","Tepig","fire","",["pignite"],"ordinary",1,"quadruped",divide(1,2)],
		["terapagos","Terapagos","normal","",[],"legendary",1,"quadruped",divide(1,5)],
		["terrakion","Terrakion","rock","fighting",[],"legendary",1,"quadruped",divide(19,10)],
		["thievul","Thievul","dark","",[],"ordinary",2,"quadruped",divide(6,5)],
		["throh","Throh","fighting","",[],"ordinary",1,"humanoid",divide(13,10)],
		["thundurus","Thundurus","electric","flying",[],"legendary",1,"arms",divide(3,2)],
		["thwackey","Thwackey","grass","",["rillaboom"],"ordinary",2,"upright",divide(7,10)],
		["timburr","Timburr","fighting","",["gurdurr"],"ordinary",1,"humanoid",divide(3,5)],
		["ting_lu","Ting-Lu","dark","ground",[],"legendary",1,"quadruped",divide(27,10)],
		["tinkatink","Tinkatink","fairy","steel",["tinkatuff"],"ordinary",1,"humanoid",divide(2,5)],
		["tinkaton","Tinkaton","fairy","steel",[],"ordinary",3,"humanoid",divide(7,10)],
		["tinkatuff","Tinkatuff","fairy","steel",["tinkaton"],"ordinary",2,"humanoid",divide(7,10)],
		["tirtouga","Tirtouga","water","rock",["carracosta"],"ordinary",1,"quadruped",divide(7,10)],
		["toedscool","Toedscool","ground","grass",["toedscruel"],"ordinary",1,"legs",divide(9,10)],
		["toedscruel","Toedscruel","ground","grass",[],"ordinary",2,"tentacles",divide(19,10)],
		["togedemaru","Togedemaru","electric","steel",[],"ordinary",1,"upright",divide(3,10)],
		["togekiss","Togekiss","fairy","flying",[],"ordinary",3,"wings",divide(3,2)],
		["togepi","Togepi","fairy","",["togetic"],"ordinary",1,"humanoid",divide(3,10)],
		["togetic","Togetic","fairy","flying",["togekiss"],"ordinary",2,"humanoid",divide(3,5)],
		["torchic","Torchic","fire","",["combusken"],"ordinary",1,"legs",divide(2,5)],
		["torkoal","Torkoal","fire","",[],"ordinary",1,"quadruped",divide(1,2)],
		["tornadus","Tornadus","flying","",[],"legendary",1,"arms",divide(3,2)],
		["torracat","Torracat","fire","",["incineroar"],"ordinary",2,"quadruped",divide(7,10)],
		["torterra","Torterra","grass","ground",[],"ordinary",3,"quadruped",divide(11,5)],
		["totodile","Totodile","water","",["croconaw"],"ordinary",1,"upright",divide(3,5)],
		["toucannon","Toucannon","normal","flying",[],"ordinary",3,"wings",divide(11,10)],
		["toxapex","Toxapex","poison","water",[],"ordinary",2,"tentacles",divide(7,10)],
		["toxel","Toxel","electric","poison",["toxtricity"],"ordinary",1,"upright",divide(2,5)],
		["toxicroak","Toxicroak","poison","fighting",[],"ordinary",2,"humanoid",divide(13,10)],
		["toxtricity","Toxtricity","electric","poison",[],"ordinary",2,"upright",divide(8,5)],
		["tranquill","Tranquill","normal","flying",["unfezant"],"ordinary",2,"wings",divide(3,5)],
		["trapinch","Trapinch","ground","",["vibrava"],"ordinary",1,"armor",divide(7,10)],
		["treecko","Treecko","grass","",["grovyle"],"ordinary",1,"upright",divide(1,2)],
		["trevenant","Trevenant","ghost","grass",[],"ordinary",2,"tentacles",divide(3,2)],
		["tropius","Tropius","grass","flying",[],"ordinary",1,"quadruped",2],
		["trubbish","Trubbish","poison","",["garbodor"],"ordinary",1,"humanoid",divide(3,5)],
		["trumbeak","Trumbeak","normal","flying",["toucannon"],"ordinary",2,"wings",divide(3,5)],
		["tsareena","Tsareena","grass","",[],"ordinary",3,"humanoid",divide(6,5)],
		["turtonator","Turtonator","fire","dragon",[],"ordinary",1,"upright",2],
		["turtwig","Turtwig","grass","",["grotle"],"ordinary",1,"quadruped",divide(2,5)],
		["tympole","Tympole","water","",["palpitoad"],"ordinary",1,"fish",divide(1,2)],
		["tynamo","Tynamo","electric","",["eelektrik"],"ordinary",1,"fish",divide(1,5)],
		["type_null","Type: Null","normal","",["silvally"],"legendary",1,"quadruped",divide(19,10)],
		["typhlosion","Typhlosion","fire","",[],"ordinary",3,"quadruped",divide(17,10)],
		["tyranitar","Tyranitar","rock","dark",[],"ordinary",3,"upright",2],
		["tyrantrum","Tyrantrum","rock","dragon",[],"ordinary",2,"upright",divide(5,2)],
		["tyrogue","Tyrogue","fighting","",["hitmonchan","hitmonlee","hitmontop"],"ordinary",1,"humanoid",divide(7,10)],
		["tyrunt","Tyrunt","rock","dragon",["tyrantrum"],"ordinary",1,"upright",divide(4,5)],
		["umbreon","Umbreon","dark","",[],"ordinary",2,"quadruped",1],
		["unfezant","Unfezant","normal","flying",[],"ordinary",3,"wings",divide(6,5)],
		["unown","Unown","psychic","",[],"ordinary",1,"ball",divide(1,2)],
		["ursaluna","Ursaluna","ground","normal",[],"ordinary",3,"quadruped",divide(12,5)],
		["ursaring","Ursaring","normal","",["ursaluna"],"ordinary",2,"upright",divide(9,5)],
		["urshifu","Urshifu","fighting","dark",[],"legendary",2,"humanoid",divide(19,10)],
		["uxie","Uxie","psychic","",[],"legendary",1,"upright",divide(3,10)],
		["vanillish","Vanillish","ice","",["vanilluxe"],"ordinary",2,"blob",divide(11,10)],
		["vanillite","Vanillite","ice","",["vanillish"],"ordinary",1,"blob",divide(2,5)],
		["vanilluxe","Vanilluxe","ice","",[],"ordinary",3,"heads",divide(13,10)],
		["vaporeon","Vaporeon","water","",[],"ordinary",2,"quadruped",1],
		["varoom","Varoom","steel","poison",["revavroom"],"ordinary",1,"legs",1],
		["veluza","Veluza","water","psychic",[],"ordinary",1,"fish",divide(5,2)],
		["venipede","Venipede","bug","poison",["whirlipede"],"ordinary",1,"armor",divide(2,5)],
		["venomoth","Venomoth","bug","poison",[],"ordinary",2,"bug_wings",divide(3,2)],
		["venonat","Venonat","bug","poison",["venomoth"],"ordinary",1,"humanoid",1],
		["venusaur","Venusaur","grass","poison",[],"ordinary",3,"quadruped",2],
		["vespiquen","Vespiquen","bug","flying",[],"ordinary",2,"bug_wings",divide(6,5)],
		["vibrava","Vibrava","ground","dragon",["flygon"],"ordinary",2,"bug_wings",divide(11,10)],
		["victini","Victini","psychic","fire",[],"mythical",1,"humanoid",divide(2,5)],
		["victreebel","Victreebel","grass","poison",[],"ordinary",3,"blob",divide(17,10)],
		["vigoroth","Vigoroth","normal","",["slaking"],"ordinary",2,"upright",divide(7,5)],
		["vikavolt","Vikavolt","bug","electric",[],"ordinary",3,"armor",divide(3,2)],
		["vileplume","Vileplume","grass","poison",[],"ordinary",3,"humanoid",divide(6,5)],
		["virizion","Virizion","grass","fighting",[],"legendary",1,"quadruped",2],
		["vivillon","Vivillon","bug","flying",[],"ordinary",3,"bug_wings",divide(6,5)],
		["volbeat","Volbeat","bug","",[],"ordinary",1,"upright",divide(7,10)],
		["volcanion","Volcanion","fire","water",[],"mythical",1,"quadruped",divide(17,10)],
		["volcarona","Volcarona","bug","fire",[],"ordinary",2,"bug_wings",divide(8,5)],
		["voltorb","Voltorb","electric","",["electrode"],"ordinary",1,"ball",divide(1,2)],
		["vullaby","Vullaby","dark","flying",["mandibuzz"],"ordinary",1,"wings",divide(1,2)],
		["vulpix","Vulpix","fire","",["ninetales"],"ordinary",1,"quadruped",divide(3,5)],
		["wailmer","Wailmer","water","",["wailord"],"ordinary",1,"fish",2],
		["wailord","Wailord","water","",[],"ordinary",2,"fish",divide(29,2)],
		["walking_wake","Walking Wake","water","dragon",[],"paradox",1,"upright",divide(7,2)],
		["walrein","Walrein","ice","water",[],"ordinary",3,"quadruped",divide(7,5)],
		["wartortle","Wartortle","water","",["blastoise"],"ordinary",2,"upright",1],
		["watchog","Watchog","normal","",[],"ordinary",2,"upright",divide(11,10)],
		["wattrel","Wattrel","electric","flying",["kilowattrel"],"ordinary",1,"wings",divide(2,5)],
		["weavile","Weavile","dark","ice",[],"ordinary",2,"upright",divide(11,10)],
		["weedle","Weedle","bug","poison",["kakuna"],"ordinary",1,"armor",divide(3,10)],
		["weepinbell","Weepinbell","grass","poison",["victreebel"],"ordinary",2,"blob",1],
		["weezing","Weezing","poison","",[],"ordinary",2,"heads",divide(6,5)],
		["whimsicott","Whimsicott","grass","fairy",[],"ordinary",2,"humanoid",divide(7,10)],
		["whirlipede","Whirlipede","bug","poison",["scolipede"],"ordinary",2,"ball",divide(6,5)],
		["whiscash","Whiscash","water","ground",[],"ordinary",2,"fish",divide(9,10)],
		["whismur","Whismur","normal","",["loudred"],"ordinary",1,"upright",divide(3,5)],
		["wigglytuff","Wigglytuff","normal","fairy",[],"ordinary",3,"humanoid",1],
		["wiglett","Wiglett","water","",["wugtrio"],"ordinary",1,"blob",divide(6,5)],
		["wimpod","Wimpod","bug","water",["golisopod"],"ordinary",1,"tentacles",divide(1,2)],
		["wingull","Wingull","water","flying",["pelipper"],"ordinary",1,"wings",divide(3,5)],
		["wishiwashi","Wishiwashi","water","",[],"ordinary",1,"fish",divide(1,5)],
		["wo_chien","Wo-Chien","dark","grass",[],"legendary",1,"squiggle",divide(3,2)],
		["wobbuffet","Wobbuffet","psychic","",[],"ordinary",2,"blob",divide(13,10)],
		["woobat","Woobat","psychic","flying",["swoobat"],"ordinary",1,"wings",divide(2,5)],
		["wooloo","Wooloo","normal","",["dubwool"],"ordinary",1,"quadruped",divide(3,5)],
		["wooper","Wooper","water","ground",["clodsire","quagsire"],"ordinary",1,"legs",divide(2,5)],
		["wormadam","Wormadam","bug","grass",[],"ordinary",2,"blob",divide(1,2)],
		["wugtrio","Wugtrio","water","",[],"ordinary",2,"blob",divide(6,5)],
		["wurmple","Wurmple","bug","",["cascoon","silcoon"],"ordinary",1,"armor",divide(3,10)],
		["wynaut","Wynaut","psychic","",["wobbuffet"],"ordinary",1,"upright",divide(3,5)],
		["wyrdeer","Wyrdeer","normal","psychic",[],"ordinary",2,"quadruped",divide(9,5)],
		["xatu","Xatu","psychic","flying",[],"ordinary",2,"wings",divide(3,2)],
		["xerneas","Xerneas","fairy","",[],"legendary",1,"quadruped",3],
		["xurkitree","Xurkitree","electric","",[],"ultra_beast",1,"upright",divide(19,5)],
		["yamask","Yamask","ghost","",["cofagrigus","runerigus"],"ordinary",1,"arms",divide(1,2)],
		["yamper","Yamper","electric","",["boltund"],"ordinary",1,"quadruped",divide(3,10)],
		["yanma","Yanma","bug","flying",["yanmega"],"ordinary",1,"bug_wings",divide(6,5)],
		["yanmega","Yanmega","bug","flying",[],"ordinary",2,"bug_wings",divide(19,10)],
		["yungoos","Yungoos","normal","",["gumshoos"],"ordinary",1,"quadruped",divide(2,5)],
		["yveltal","Yveltal","dark","flying",[],"legendary",1,"wings",divide(29,5)],
		["zacian","Zacian","fairy","",[],"legendary",1,"quadruped",divide(14,5)],
		["zamazenta","Zamazenta","fighting","",[],"legendary",1,"quadruped",divide(29,10)],
		["zangoose","Zangoose","normal","",[],"ordinary",1,"upright",divide(13,10)],
		["zapdos","Zapdos","electric","flying",[],"legendary",1,"wings",divide(8,5)],
		["zarude","Zarude","dark","grass",[],"mythical",1,"upright",divide(9,5)],
		["zebstrika","Zebstrika","electric","",[],"ordinary",2,"quadruped",divide(8,5)],
		["zekrom","Zekrom","dragon","electric",[],"legendary",1,"upright",divide(29,10)],
		["zeraora","Zeraora","electric","",[],"mythical",1,"humanoid",divide(3,2)],
		["zigzagoon","Zigzagoon","normal","",["linoone"],"ordinary",1,"quadruped",divide(2,5)],
		["zoroark","Zoroark","dark","",[],"ordinary",2,"upright",divide(8,5)],
		["zorua","Zorua","dark","",["zoroark"],"ordinary",1,"quadruped",divide(7,10)],
		["zubat","Zubat","poison","flying",["golbat"],"ordinary",1,"wings",divide(4,5)],
		["zweilous","Zweilous","dark","dragon",["hydreigon"],"ordinary",2,"quadruped",divide(7,5)],
		["zygarde","Zygarde","dragon","ground",[],"legendary",1,"squiggle",5],
	]),
	types:table(["","name","colour","weak_to","resists","immune_to","favours","abilities","move"],[
		["","","",[],[],[],[],[],""],
		["normal","Normal","#9a9a72",["fighting"],[],["ghost"],["strength","dexterity"],["blank_canvas"],"quick_attack"],
		["fire","Fire","#e8682c",["water","ground","rock"],["fire","grass","ice","bug","steel","fairy"],[],["intelligence","dexterity"],["summer_blood","hot_lungs"],"ember"],
		["water","Water","#4a7fe0",["electric","grass"],["fire","water","ice","steel"],[],["constitution","wisdom"],["swim","aqualocation"],"bubbles"],
		["electric","Electric","#f2c623",["ground"],["electric","flying","steel"],[],["intelligence","dexterity"],["electrosense"],"spark"],
		["grass","Grass","#5cab3c",["fire","ice","poison","flying","bug"],["water","electric","grass","ground"],[],["intelligence","wisdom"],["photosynthesis","breathable"],"vine_whip"],
		["ice","Ice","#7fd0d4",["fire","fighting","rock","steel"],["ice"],[],["intelligence","constitution"],["ice_shield","winter_blood"],"snowblast"],
		["fighting","Fighting","#b8322a",["flying","psychic","fairy"],["bug","rock","dark"],[],["strength","constitution"],["strength","adaptable_body"],"power_tackle"],
		["poison","Poison","#96409a",["ground","psychic"],["grass","fighting","poison","bug","fairy"],[],["intelligence","constitution"],["antidote","purple_blood"],"poison_sting"],
		["ground","Ground","#d2ae55",["water","grass","ice"],["poison","rock"],["electric"],["strength","constitution"],["geolocation","diggers"],"mud_punch"],
		["flying","Flying","#9c8ce8",["electric","ice","rock"],["grass","fighting","bug"],["ground"],["strength","dexterity"],["fly","eagle_eyes"],"air_blast"],
		["psychic","Psychic","#ee5586",["bug","ghost","dark"],["fighting","psychic"],[],["intelligence","wisdom"],["telepathy","telekinesis"],"psyblast"],
		["bug","Bug","#9aab20",["fire","flying","rock"],["grass","fighting","ground"],[],["wisdom","dexterity"],["swarm_tactics","normal_courage"],"commanding_order"],
		["rock","Rock","#a8923a",["water","grass","fighting","ground","steel"],["normal","fire","poison","flying"],[],["strength","constitution"],["rocky_lungs","rock_camo"],"rock_toss"],
		["ghost","Ghost","#665292",["ghost","dark"],["poison","bug"],["normal","fighting"],["intelligence","dexterity"],["intimidate","immaterial"],"spook"],
		["dragon","Dragon","#5f3fe0",["ice","dragon","fairy"],["fire","water","electric","grass"],[],["strength","intelligence"],["intimidate","lesser_courage"],"dragon_pride"],
		["dark","Dark","#5f4c40",["fighting","bug","fairy"],["ghost","dark"],["psychic"],["strength","dexterity"],["dark_sense","lesser_courage"],"low_blow"],
		["steel","Steel","#a2a6bc",["fire","fighting","ground"],["normal","grass","ice","flying","psychic","bug","rock","dragon","steel","fairy"],["poison"],["constitution","wisdom"],["heavy_step","steel_skin"],"harden"],
		["fairy","Fairy","#e892b8",["poison","steel"],["fighting","bug","dark"],["dragon"],["intelligence","wisdom"],["charm","fae_dust"],"fae_blast"],
	]),
	dangers:table([""],[[""],["fair"],["hard"],["deadly"]]),
	encounters:table(["","level","fair","hard","deadly","fair_boss","hard_boss","deadly_boss"],[
		["",0,0,0,0,0,0,0],
		["level_3",3,2,3,4,6,8,9],
		["level_5",5,3,4,6,9,11,13],
		["level_10",10,7,9,11,14,19,21],
		["level_20",20,16,18,20,26,32,36],
		["level_50",50,36,48,52,60,85,100],
	]),
	roles:table(["","name","colour"],[["","",""],["roaming","Roaming","#9a9a72"],["house","Monster house","#e8682c"],["boss","Boss","#b8322a"]]),
	trap_book:table(["","name","per_level","inflicts","effect"],[
		["","",0,"",""],
		["chestnut_trap","Chestnut trap",1,"","Spiny husks rain down."],
		["blast_trap","Blast trap",3,"","The floor explodes under everyone within a square."],
		["pitfall","Pitfall",2,"","The floor gives way, and climbing out takes a turn."],
		["poison_trap","Poison trap",1,"poison","Spikes leave a toxin that hurts each turn."],
		["slumber_trap","Slumber trap",0,"sleep","A puff of spores."],
		["shock_trap","Shock trap",0,"paralysis","A buried wire bites."],
		["grimy_trap","Grimy trap",0,"","Sludge spoils one food in the victim's bag."],
		["warp_trap","Warp trap",0,"","The victim appears in a room of the GM's choice."],
	]),
	body_sizes:table(["","name","from_height","backpack"],[
		["","",0,""],
		["tiny","Tiny",0,"normal"],
		["small","Small",divide(3,10),"large"],
		["medium","Medium",1,"big"],
		["large","Large",2,"snorlax"],
		["huge","Huge",4,"snorlax"],
	]),
	special_actions:table(["","effect"],[
		["",""],
		["ability_use","Use an ability that is not passive."],
		["dash","Run in a straight line at 2 times your speed."],
		["throw","Hurl something that you hold, up to 4 squares."],
		["wield","Ready an item, usually a weapon."],
		["wait","Name a trigger, and take your action when it happens, even in another's turn."],
		["dodge","The part of your AC above 4 counts twice against the next attack."],
		["focus","Your accuracy counts twice during your next turn."],
	]),
	stats:table(["","name"],[["",""],["strength","Strength"],["intelligence","Intelligence"],["constitution","Constitution"],["wisdom","Wisdom"],["dexterity","Dexterity"]]),
	ability_uses:table(["","name"],[["",""],["passive","Passive"],["active","Active"],["both","Passive and active"]]),
	ability_book:table(["","name","use","access","learner_types","learner_species","learners","top_level","effect","slots","throw_percent","guts_percent","knockback","collision_share","throw_range_factor","training_factor","sunlit_hunger","swim_speed","fly_speed","threshold_percent","pp_cost","ignores_pressure","blocks_fear","inflicts","tier","cures_own_moves"],[
		["","","passive","innate",[],[],"",1,"",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["inventory_manager","Inventory Manager","passive","universal",[],[],"",10,"Your backpack holds 1 more slot for each level.",1,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["throw_master","Throw Master","passive","universal",[],[],"",4,"Items that you throw deal 25% more damage for each level.",0,25,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["heavy_punches","Heavy Punches","passive","typal",["fighting"],[],"Fighting types",3,"Your moves push a smaller target 1 square for each level. If it strikes a wall or another Pok\u00e9mon, both take 1 \u00d7 your Strength.",0,0,0,1,1,1,1,1,0,0,0,0,false,"","","",false],
		["guts","Guts","passive","specific",[],["larvitar","pupitar","tyranitar"],"Larvitar, Pupitar, Tyranitar",3,"While you have any condition, you deal 50% more damage for each level.",0,0,50,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["adaptable_body","Adaptable Body","passive","innate",[],[],"",1,"Stats that you gain by training are multiplied by 1.5.",0,0,0,0,0,1,divide(3,2),1,0,0,0,0,false,"","","",false],
		["antidote","Antidote","active","innate",[],[],"",1,"A gland in your mouth quickly brews the cure for any move that you know. Patients may object.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",true],
		["aqualocation","Aqualocation","active","innate",[],[],"",1,"You feel anything that moves in a body of water, even very far off.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["blank_canvas","Blank Canvas","passive","innate",[],[],"",1,"You learn moves and abilities faster and better than other Pok\u00e9mon.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["breathable","Breathable","passive","innate",[],[],"",1,"Your leaves store enough air to last you for days.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["charm","Charm (Lesser)","passive","innate",[],[],"",1,"Everyone finds you adorable on sight, which smooths any conversation.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["lesser_courage","Courage (Lesser)","passive","innate",[],[],"",1,"Pressure does not touch you, nor does Fear of the Lesser tier, such as Intimidate's.",0,0,0,0,0,1,1,1,0,0,0,0,true,"lesser","","",false],
		["normal_courage","Courage (Normal)","passive","innate",[],[],"",1,"Pressure does not touch you, nor does Fear of the Normal tier or below.",0,0,0,0,0,1,1,1,0,0,0,0,true,"normal","","",false],
		["dark_sense","Dark Sense","active","innate",[],[],"",1,"You feel shadows and how they join. It takes more practice than other senses.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["diggers","Diggers","active","innate",[],[],"",1,"A few minutes' digging gives you a small or middling hole.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["eagle_eyes","Eagle Eyes","passive","innate",[],[],"",1,"Your sight is exceptionally sharp.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["electrosense","Electrosense","active","innate",[],[],"",1,"Static in the air shows you Electric types, heavy machinery, where lightning will fall, and the coming weather.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["fae_dust","Fae Dust","active","innate",[],[],"",1,"You grind a seed or fruit to dust, which affects everyone in an area of 2 \u00d7 2 squares. Blast Seeds cannot be ground.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["fly","Fly","passive","innate",[],[],"",1,"You fly at a base speed of 6 squares a round.",0,0,0,0,0,1,1,1,0,6,0,0,false,"","","",false],
		["geolocation","Geolocation","active","innate",[],[],"",1,"Footsteps on the ground tell you the walker's direction, weight, size of paw and more.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["heavy_step","Heavy Step","passive","innate",[],[],"",1,"Nothing knocks you back.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["hot_lungs","Hot Lungs","passive","innate",[],[],"",1,"You breathe freely in smoke and thin air.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["ice_shield","Ice Shield","passive","innate",[],[],"",1,"The first damage that you would take in each battle is stopped, unless it is Psychic.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["immaterial","Immaterial","both","innate",[],[],"",1,"Physical moves pass through you, and you cannot touch, carry or use anything. Special moves still hit. Turning tangible takes an action and 1 PP.",0,0,0,0,0,1,1,1,0,0,0,1,false,"","","",false],
		["intimidate","Intimidate (Lesser)","active","innate",[],[],"",1,"You make a show of force, which gives your enemies Fear of the Lesser tier.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","fear","lesser",false],
		["photosynthesis","Photosynthesis","passive","innate",[],[],"",1,"In sunlight, the Belly that you lose is multiplied by 0.5.",0,0,0,0,0,1,1,divide(1,2),0,0,0,0,false,"","","",false],
		["purple_blood","Purple Blood","passive","innate",[],[],"",1,"Poison and other toxins cannot affect you, and you can eat nearly anything, Oren Berries too.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["rock_camo","Rock Camo","passive","innate",[],[],"",1,"You can pass for a stone, and hide among rocks and ore.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["rocky_lungs","Rocky Lungs","passive","innate",[],[],"",1,"You have no need to breathe.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["steel_skin","Steel Skin","passive","innate",[],[],"",1,"You ignore each hit of a multi-hit move that would deal less than 10% of your maximum HP.",0,0,0,0,0,1,1,1,0,0,10,0,false,"","","",false],
		["strength","Strength","passive","innate",[],[],"",1,"Your backpack holds 2 more slots, and you throw 2 times as far.",2,0,0,0,0,2,1,1,0,0,0,0,false,"","","",false],
		["summer_blood","Summer Blood","passive","innate",[],[],"",1,"Hot places do you no harm.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["swarm_tactics","Swarm Tactics","both","innate",[],[],"",1,"Scent lets you talk with other Bug types as if by telepathy. As an action you can paint one word that only they can read.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["swim","Swim","passive","innate",[],[],"",1,"You breathe water, and swim at a base speed of 6 squares a round.",0,0,0,0,0,1,1,1,6,0,0,0,false,"","","",false],
		["telekinesis","Telekinesis","active","innate",[],[],"",1,"You move small things by thought.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["telepathy","Telepathy","active","innate",[],[],"",1,"You sense and send feelings over a short distance. With practice you can send whole thoughts, and far.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
		["winter_blood","Winter Blood","passive","innate",[],[],"",1,"Cold places do you no harm.",0,0,0,0,0,1,1,1,0,0,0,0,false,"","","",false],
	]),
	item_kinds:table(["","name","up_to","wearable","swallowed","colour"],[
		["","",0,false,false,""],
		["berry","Berry",22,false,true,"#4a7fe0"],
		["seed","Seed",38,false,true,"#d2ae55"],
		["food","Food",56,false,true,"#b8322a"],
		["orb","Orb",68,false,false,"#7fd0d4"],
		["throwable","Throwable",82,false,false,"#a8923a"],
		["synthetic","Synthetic",88,false,true,"#96409a"],
		["utility","Utility",92,false,false,"#9a9a72"],
		["scarf","Scarf",94,true,false,"#e892b8"],
		["band","Band",96,true,false,"#e8682c"],
		["accessory","Accessory",98,true,false,"#9c8ce8"],
		["weapon","Weapon",99,true,false,"#a2a6bc"],
		["armour","Armour",100,true,false,"#5f4c40"],
		["other","Other",0,false,false,""],
	]),
	wear_and_tear:table(["","name","effect"],[
		["","",""],
		["breaks","Breaks","It is gone after one throw."],
		["durable","Durable","It has a 50% chance to survive each throw."],
		["reusable","Reusable","It never breaks."],
		["returning","Returning","It never breaks, and flies back to you."],
	]),
	orb_variations:table(["","name","effect","user","party","area"],[
		["","","",false,false,false],
		["wide","Wide","It reaches everyone on the floor, your team too.",true,true,true],
		["roomy","Roomy","It reaches everyone in the room, your team too.",true,false,true],
		["team","Team","It reaches your whole team.",true,true,false],
		["enemies","Enemies","It reaches every enemy in the room.",false,false,true],
	]),
	backpacks:table(["","name","slots"],[["","",0],["normal","Normal",4],["large","Large",6],["big","Big",10],["snorlax","Snorlax",20],["no_backpack","No backpack",0]]),
	pouches:table(["","holds","slots"],[["","",0],["berry_pouch","berry",5],["seed_pouch","seed",6],["orb_case","orb",3],["lunch_box","food",3],["quiver","throwable",10]]),
	catalogue:table(["","name","kind","effect","gm_rules","aimed","identifies","revives","belly","hp","pp","harm","cures","inflicts","weather","raises","percent","turns","dice","strength_share","type","accuracy","arc","wear","move","defense","special_defense","resists","ac","aim","speed","hunger","weatherproof"],[
		["","","","",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["oran_berry","Oran Berry","berry","Restores 20 HP.",false,false,false,false,1,20,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["sitrus_berry","Sitrus Berry","berry","Restores 50 HP.",false,false,false,false,1,50,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["leppa_berry","Leppa Berry","berry","Restores 3 PP.",false,false,false,false,1,0,3,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rawst_berry","Rawst Berry","berry","Ends Burn.",false,false,false,false,1,0,0,0,["burn"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["aspear_berry","Aspear Berry","berry","Ends Freeze.",false,false,false,false,1,0,0,0,["freeze"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["cheri_berry","Cheri Berry","berry","Ends Paralysis.",false,false,false,false,1,0,0,0,["paralysis"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["pecha_berry","Pecha Berry","berry","Ends Poison.",false,false,false,false,1,0,0,0,["poison"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["chesto_berry","Chesto Berry","berry","Fed to a sleeper, it ends Sleep.",false,false,false,false,1,0,0,0,["sleep"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["persim_berry","Persim Berry","berry","Ends Fear, Rage and Blur.",false,false,false,false,1,0,0,0,["fear","rage","blur"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["oren_berry","Oren Berry","berry","It looks just like an Oran Berry, and deals 10 pure damage.",false,false,false,false,1,0,0,10,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["blast_seed","Blast Seed","seed","Deals 25 physical Fire damage to whoever it hits or, with no hit roll, to someone next to you.",false,false,false,false,0,0,0,0,[],"","","",0,4,"25",0,"fire",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["heal_seed","Heal Seed","seed","Ends every condition.",false,false,false,false,0,0,0,0,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["reviver_seed","Reviver Seed","seed","Restores 30 HP, even to a Pok\u00e9mon that is knocked out.",false,false,false,true,0,30,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["violent_seed","Violent Seed","seed","Raises Str and Int by 50% for 4 turns.",false,false,false,false,0,0,0,0,[],"","","offence",50,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["quick_seed","Quick Seed","seed","Raises Dexterity by 50% for 4 turns.",false,false,false,false,0,0,0,0,[],"","","dexterity",50,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["iron_seed","Iron Seed","seed","Raises Con and Wis by 50% for 4 turns.",false,false,false,false,0,0,0,0,[],"","","guard",50,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["sleep_seed","Sleep Seed","seed","Whoever eats it or is hit by it suffers Sleep.",false,false,false,false,0,0,0,0,[],"sleep","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["stun_seed","Stun Seed","seed","Whoever eats it or is hit by it is Petrified.",false,false,false,false,0,0,0,0,[],"petrified","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["blinker_seed","Blinker Seed","seed","Whoever eats it or is hit by it suffers Blur.",false,false,false,false,0,0,0,0,[],"blur","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["warp_seed","Warp Seed","seed","Whoever eats it or is hit by it lands somewhere else on the floor.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["plain_seed","Plain Seed","seed","Restores 0.5 Belly.",false,false,false,false,divide(1,2),0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["escape_orb","Escape Orb","orb","You leave the dungeon with all that you carry.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["luminous_orb","Luminous Orb","orb","You learn the floor's layout and where its stairs are.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["radar_orb","Radar Orb","orb","You sense every Pok\u00e9mon on the floor for 4 rounds.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["petrify_orb","Petrify Orb","orb","A Pok\u00e9mon that you can see is Petrified.",false,true,false,false,0,0,0,0,[],"petrified","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["slumber_orb","Slumber Orb","orb","A Pok\u00e9mon that you can see falls asleep.",false,true,false,false,0,0,0,0,[],"sleep","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["switcher_orb","Switcher Orb","orb","You change places with a Pok\u00e9mon that you can see.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["power_orb","Power Orb","orb","Raises all stats by 25% for 4 turns.",false,false,false,false,0,0,0,0,[],"","","everything",25,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["sunny_orb","Sunny Orb","orb","The floor's weather becomes Sunny.",false,false,false,false,0,0,0,0,[],"","sunny","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rainy_orb","Rainy Orb","orb","The floor's weather becomes Rain.",false,false,false,false,0,0,0,0,[],"","rain","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["blank_orb","Blank Orb","orb","It does nothing until a power is stored in it.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["tiny_apple","Tiny Apple","food","Restores 2 Belly.",false,false,false,false,2,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["apple","Apple","food","Restores 4 Belly.",false,false,false,false,4,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["big_apple","Big Apple","food","Restores 8 Belly.",false,false,false,false,8,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["perfect_apple","Perfect Apple","food","Restores 12 Belly and 20 HP.",false,false,false,false,12,20,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["gummi","Gummi","food","Restores 2 Belly and 1 PP.",false,false,false,false,2,0,1,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["trail_bread","Trail Bread","food","Restores 6 Belly, and keeps for months.",false,false,false,false,6,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["grimy_food","Grimy Food","food","Restores 3 Belly, but deals 3 pure damage now and as Poison.",false,false,false,false,3,0,0,3,[],"poison","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["potion","Potion","synthetic","Restores 40 HP.",false,false,false,false,0,40,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["elixir","Elixir","synthetic","Restores 6 PP.",false,false,false,false,0,0,6,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["max_elixir","Max Elixir","synthetic","Restores 20 PP.",false,false,false,false,0,0,20,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["bandage","Bandage","synthetic","Restores 5 HP and ends Bleed.",false,false,false,false,0,5,0,0,["bleed"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["protein","Protein","synthetic","Raises Strength by 100% for 4 turns.",false,false,false,false,0,0,0,0,[],"","","strength",100,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["calcium","Calcium","synthetic","Raises Intelligence by 100% for 4 turns.",false,false,false,false,0,0,0,0,[],"","","intelligence",100,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["pebble","Pebble","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"1d4",divide(1,2),"normal",-2,true,"durable","",0,0,"",0,0,0,1,false],
		["georock","Georock","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"2d4",1,"rock",-2,true,"durable","",0,0,"",0,0,0,1,false],
		["bombrock","Bombrock","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"4d4",1,"fire",-2,true,"breaks","",0,0,"",0,0,0,1,false],
		["steel_orbe","Steel Orbe","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"6d4",divide(3,2),"steel",-1,true,"reusable","",0,0,"",0,0,0,1,false],
		["stick","Stick","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"1d6",divide(1,2),"normal",1,false,"breaks","",0,0,"",0,0,0,1,false],
		["iron_thorn","Iron Thorn","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"2d6",1,"steel",2,false,"breaks","",0,0,"",0,0,0,1,false],
		["icicle","Icicle","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"3d6",1,"ice",2,false,"breaks","",0,0,"",0,0,0,1,false],
		["boomerang","Boomerang","throwable","",false,false,false,false,0,0,0,0,[],"","","",0,4,"2d12",1,"normal",1,false,"returning","",0,0,"",0,0,0,1,false],
		["feral_shard","Feral Shard","other","Lets a civilised Pok\u00e9mon evolve.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["defence_scarf","Defence Scarf","scarf","Adds 4 defence.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",4,0,"",0,0,0,1,false],
		["zinc_scarf","Zinc Scarf","scarf","Adds 4 special defence.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,4,"",0,0,0,1,false],
		["dodge_scarf","Dodge Scarf","scarf","Adds 1 AC.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",1,0,0,1,false],
		["ember_scarf","Ember Scarf","scarf","You resist Fire.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"fire",0,0,0,1,false],
		["tide_scarf","Tide Scarf","scarf","You resist Water.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"water",0,0,0,1,false],
		["power_band","Power Band","band","Raises Strength by 20%.",false,false,false,false,0,0,0,0,[],"","","strength",20,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["special_band","Special Band","band","Raises Intelligence by 20%.",false,false,false,false,0,0,0,0,[],"","","intelligence",20,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["stamina_band","Stamina Band","band","The Belly that you lose is multiplied by 0.5.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,divide(1,2),false],
		["weather_band","Weather Band","band","Weather deals you no damage.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,true],
		["munch_belt","Munch Belt","band","Raises Str and Int by 25%, but the Belly that you lose is multiplied by 2.",false,false,false,false,0,0,0,0,[],"","","offence",25,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,2,false],
		["scope_lens","Scope Lens","accessory","Adds 1 accuracy.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,1,0,1,false],
		["swift_anklet","Swift Anklet","accessory","Adds 1 square to your speed.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,1,1,false],
		["twist_ribbon","Twist Ribbon","accessory","Raises Wisdom by 20%.",false,false,false,false,0,0,0,0,[],"","","wisdom",20,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["goggle_specs","Goggle Specs","accessory","You see traps and invisible things.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rescue_badge","Rescue Badge","accessory","It proves that you belong to a team, and sends a rescued Pok\u00e9mon home.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rope","Rope","utility","Long enough for one cliff, and strong enough for one Snorlax.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["lantern","Lantern","utility","Lights a room.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["wonder_map","Wonder Map","utility","It draws in each place that you visit.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["camp_kit","Camp Kit","utility","Bedding and a cooking pot: enough for a long rest anywhere dry.",true,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["seed_guide","Seed Guide","utility","With an hour's study, it tells you what a seed is.",false,false,true,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["steel_sword","Steel Sword","weapon","Gives you the move Steel Sword.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","steel_sword",0,0,"",0,0,0,1,false],
		["oak_staff","Oak Staff","weapon","Gives you the move Oak Staff.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","oak_staff",0,0,"",0,0,0,1,false],
		["rock_chestplate","Rock Chestplate","armour","Adds 20 defence and 5 special defence. You resist Normal.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",20,5,"normal",0,0,0,1,false],
		["silk_cloak","Silk Cloak","armour","Adds 3 defence and 10 special defence.",false,false,false,false,0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",3,10,"",0,0,0,1,false],
	]),
	conditions:table(["","name","turns","colour","effect"],[
		["","",0,"",""],
		["burn","Burn",4,"#e8682c","Each turn you take the damage that its source gave. Your physical damage is multiplied by 0.5."],
		["freeze","Freeze",0,"#7fd0d4","You cannot move or act. Each turn roll a d6, and thaw on a 6. The ice has HP of its own, and takes each blow first until it breaks."],
		["paralysis","Paralysis",4,"#f2c623","Your Dexterity is multiplied by 0.5. Each turn roll a d4, and lose the turn on a 1."],
		["stun","Stun",1,"#d2ae55","You lose your next turn."],
		["petrified","Petrified",0,"#8a8a8a","You cannot move or act until something damages you."],
		["poison","Poison",4,"#96409a","Each turn you take the damage that its source gave."],
		["bleed","Bleed",4,"#b8322a","Physical damage to you is multiplied by 2."],
		["marked","Marked",4,"#93a41c","Attacks on you gain +4 accuracy."],
		["fear","Fear",4,"#665292","You have disadvantage against whoever frightened you."],
		["rage","Rage",4,"#d63b3b","You must attack whoever is nearest, friend or foe."],
		["blur","Blur",4,"#9c8ce8","You cannot use special moves."],
		["sleep","Sleep",0,"#4a7fe0","You lose every turn until something damages you."],
		["flinch","Flinch",1,"#5f4c40","You cannot use moves."],
	]),
	move_book:table(["","name","type","tier","extra","category","pp_cost","hp_cost","timing","rolls_to_hit","accuracy","range","reach","hits","heals","inflicts","chance","lingers","drains","dice","strength_share","intelligence_share","constitution_share","wisdom_share","dexterity_share","earns_stab","dealt","side","side_dice","side_factor","fools","raises","percent","turns","effect"],[
		["","","","lesser",false,"physical",1,0,"action",true,0,"Melee","one",1,false,"",100,0,0,"",0,0,0,0,0,true,"","","",0,false,"",25,4,""],
		["needle_flurry","Needle Flurry","bug","minor",true,"physical",2,0,"action",true,-1,"Melee","one",2,false,"",100,0,0,"1d6+1",divide(1,4),0,0,0,divide(1,5),true,"","","",0,false,"",25,4,"Two jabs of a stinger, too quick to tell apart."],
		["sap_sucker","Sap Sucker","bug","normal",true,"physical",3,0,"action",true,0,"Melee","one",1,false,"",100,0,50,"2d6",divide(3,5),0,0,0,0,true,"","","",0,false,"",25,4,"You latch on and drink."],
		["hive_storm","Hive Storm","bug","greater",true,"special",9,0,"action",true,0,"4 squares, 3 \u00d7 3 area","area",1,false,"marked",100,0,0,"4d8",0,divide(2,5),0,divide(2,5),0,true,"","","",0,false,"",25,4,"A cloud of biting scales settles on everyone there, and leaves your scent behind."],
		["sly_swipe","Sly Swipe","dark","minor",true,"physical",2,0,"action",true,1,"Melee","one",1,false,"",100,0,0,"2d6",divide(3,10),0,0,0,divide(1,4),true,"","","",0,false,"",25,4,"You strike from the side that nobody was watching."],
		["night_terror","Night Terror","dark","major",true,"special",5,0,"action",true,-1,"4 squares","one",1,false,"fear",100,0,0,"3d8",0,divide(13,20),0,0,0,true,"","","",0,false,"",25,4,"The shadows take the shape of whatever the target dreads."],
		["cruel_cut","Cruel Cut","dark","greater",true,"physical",8,0,"action",true,-1,"Melee","one",1,false,"bleed",30,0,0,"5d10",divide(9,10),0,0,0,0,true,"","","",0,false,"",25,4,"A slash at the spot that will be slowest to close."],
		["wyrm_breath","Wyrm Breath","dragon","minor",true,"special",2,0,"action",true,-2,"3 squares","one",1,false,"paralysis",20,0,0,"2d6",0,divide(3,5),0,0,0,true,"","","",0,false,"",25,4,"A hot, numbing breath."],
		["rising_fury","Rising Fury","dragon","major",true,"physical",5,0,"action",true,-1,"Melee","one",1,false,"",100,0,0,"3d10",divide(4,5),0,0,0,0,true,"","","",0,false,"offence",20,3,"The blow stokes your temper: your Strength and Intelligence rise by 20% for 3 turns."],
		["falling_star","Falling Star","dragon","greater",true,"special",10,20,"action",true,-3,"6 squares","one",1,false,"",100,0,0,"6d12",0,divide(13,10),0,0,0,true,"","","",0,false,"",25,4,"You drag a burning stone out of the sky, and it costs you dearly."],
		["static_nip","Static Nip","electric","minor",true,"physical",2,0,"action",true,0,"Melee","one",1,false,"paralysis",50,0,0,"1d8",divide(3,10),0,0,0,divide(1,4),true,"","","",0,false,"",25,4,"A small bite with a large charge behind it."],
		["arc_lance","Arc Lance","electric","normal",true,"special",3,0,"action",true,-2,"Line of 4 squares","area",1,false,"",100,0,0,"2d8+1",0,divide(3,5),0,0,0,true,"","","",0,false,"",25,4,"A bolt runs straight through everyone in its way."],
		["skybreaker","Skybreaker","electric","greater",true,"special",8,0,"action",true,-3,"Sight","one",1,false,"paralysis",50,0,0,"6d10",0,divide(3,5),0,0,0,true,"","","",0,false,"",25,4,"Lightning falls where you point, even underground."],
		["kind_wish","Kind Wish","fairy","minor",true,"special",2,0,"action",false,0,"3 squares","ally",1,true,"",100,0,0,"2d6",0,0,0,divide(3,5),0,true,"","","",0,false,"",25,4,"A few warm words close an ally's wounds, or your own."],
		["lullaby_light","Lullaby Light","fairy","normal",true,"special",4,0,"action",true,-1,"3 squares","one",1,false,"sleep",30,0,0,"2d6+1",0,divide(7,10),0,0,0,true,"","","",0,false,"",25,4,"A soft glow that stings, and then makes the eyelids heavy."],
		["moonfall","Moonfall","fairy","greater",true,"special",8,0,"action",false,0,"5 squares","one",1,false,"",100,0,0,"5d8",0,divide(9,20),0,divide(2,5),0,true,"","","",0,false,"",25,4,"Moonlight pours down on the target, and there is no stepping out of it."],
		["counter_jab","Counter Jab","fighting","minor",true,"physical",2,0,"reaction",true,0,"Melee","one",1,false,"",100,0,0,"1d6",divide(2,5),0,0,0,0,true,"","","",0,false,"",25,4,"When a foe beside you attacks, you hit back at once."],
		["kicking_drill","Kicking Drill","fighting","normal",true,"physical",3,0,"action",true,-1,"Melee","one",3,false,"",100,0,0,"1d6",divide(1,4),0,0,0,divide(1,5),true,"","","",0,false,"",25,4,"Low, middle and high, just as you practised."],
		["mountain_breaker","Mountain Breaker","fighting","greater",true,"physical",8,25,"action",true,-2,"Melee","one",1,false,"",100,0,0,"6d12",divide(13,10),0,0,0,0,true,"","","",0,false,"",25,4,"You put everything into one punch, and feel it in your own bones."],
		["cinder_spit","Cinder Spit","fire","minor",true,"special",2,0,"action",true,-2,"3 squares","one",1,false,"burn",30,15,0,"1d8",0,divide(1,2),0,0,0,true,"","","",0,false,"",25,4,"A glowing coal that sticks where it lands."],
		["blazing_rush","Blazing Rush","fire","normal",true,"physical",3,0,"action",true,-1,"2 squares","one",1,false,"",100,0,0,"3d6",divide(11,20),0,0,0,0,true,"","","",0,false,"dexterity",25,3,"You charge in wrapped in flame. Your Dexterity rises by 25% for 3 turns."],
		["firestorm","Firestorm","fire","greater",true,"special",10,0,"action",true,-2,"4 squares, 3 \u00d7 3 area","area",1,false,"burn",30,10,0,"5d8",0,divide(7,10),0,0,0,true,"","","",0,false,"",25,4,"A column of fire roars up from the floor."],
		["wing_clip","Wing Clip","flying","minor",true,"physical",2,0,"action",true,-1,"3 squares","one",1,false,"",100,0,0,"2d6",0,0,0,0,divide(3,5),true,"","","",0,false,"",25,4,"You swoop past and catch the target with the edge of a wing."],
		["shearing_gale","Shearing Gale","flying","major",true,"special",5,0,"action",true,-2,"5 squares","one",1,false,"flinch",25,0,0,"4d6",0,divide(2,5),0,0,divide(2,5),true,"","","",0,false,"",25,4,"A blade of wind that makes the target duck."],
		["cloud_dive","Cloud Dive","flying","greater",true,"physical",8,15,"action",true,-2,"6 squares","one",1,false,"",100,0,0,"7d10",divide(1,2),0,0,0,divide(1,2),true,"","","",0,false,"",25,4,"You climb out of sight and come down like a stone."],
		["grave_chill","Grave Chill","ghost","minor",true,"special",2,0,"action",true,0,"2 squares","one",1,false,"",100,0,25,"1d8",0,divide(3,5),0,0,0,true,"","","",0,false,"",25,4,"A cold hand takes a little of the target's warmth for you."],
		["mind_haunt","Mind Haunt","ghost","major",true,"special",5,0,"action",true,-1,"Sight","one",1,false,"blur",30,0,0,"3d8",0,divide(7,10),0,0,0,true,"","","",0,false,"",25,4,"You whisper inside the target's head until it cannot think."],
		["soul_harvest","Soul Harvest","ghost","greater",true,"special",9,0,"action",true,-1,"2 squares","one",1,false,"",100,0,50,"4d10+1",0,divide(4,5),0,0,0,true,"","","",0,false,"",25,4,"You draw out the target's strength in one long breath."],
		["thirsty_root","Thirsty Root","grass","minor",true,"special",2,0,"action",true,-1,"3 squares","one",1,false,"",100,0,50,"1d6",0,divide(3,5),0,0,0,true,"","","",0,false,"",25,4,"A root breaks the ground and drinks from the target."],
		["healing_pollen","Healing Pollen","grass","normal",true,"special",4,0,"action",false,0,"Within 2 squares","allies",1,true,"",100,0,0,"2d6",0,0,0,divide(3,5),0,true,"","","",0,false,"",25,4,"Golden dust settles on you and your allies, and soothes every hurt."],
		["thorn_tempest","Thorn Tempest","grass","greater",true,"physical",8,0,"action",true,-1,"4 squares","one",3,false,"",100,0,0,"2d8",divide(3,10),divide(1,4),0,0,0,true,"","","",0,false,"",25,4,"Wave after wave of thorns and sharp leaves."],
		["grit_spray","Grit Spray","ground","minor",true,"special",2,0,"action",true,-1,"Line of 2 squares","area",1,false,"",100,0,0,"1d8",0,divide(3,5),0,0,0,true,"","","",0,false,"",25,4,"You kick up a sheet of stinging sand."],
		["sinkhole","Sinkhole","ground","major",true,"physical",5,0,"action",true,-2,"4 squares","one",1,false,"stun",20,0,0,"4d8+3",divide(7,20),0,divide(7,20),0,0,true,"","","",0,false,"",25,4,"The floor drops away under the target, and then closes."],
		["fault_line","Fault Line","ground","greater",true,"physical",10,0,"action",false,0,"All within 2 squares","area",1,false,"",100,0,0,"4d10",divide(3,4),0,0,0,0,true,"","","",0,false,"",25,4,"You stamp, and the ground throws down friend and foe alike."],
		["sleet_dart","Sleet Dart","ice","minor",true,"physical",1,0,"action",true,0,"4 squares","one",1,false,"",100,0,0,"1d10",divide(3,10),divide(1,4),0,0,0,true,"","","",0,false,"",25,4,"A sliver of ice that takes almost no effort to make."],
		["rime_grip","Rime Grip","ice","major",true,"special",5,0,"action",true,0,"Melee","one",1,false,"freeze",30,0,0,"4d6",0,divide(17,20),0,0,0,true,"","","",0,false,"",25,4,"Frost spreads from wherever you take hold."],
		["whiteout","Whiteout","ice","greater",true,"special",10,0,"action",true,-3,"5 squares, 3 \u00d7 3 area","area",1,false,"freeze",15,0,0,"5d10+3",0,divide(9,10),0,0,0,true,"","","",0,false,"",25,4,"A howling wall of snow."],
		["second_wind","Second Wind","normal","minor",true,"special",2,0,"bonus",false,0,"Self","self",1,true,"",100,0,0,"1d6",0,0,divide(2,5),0,0,true,"","","",0,false,"",25,4,"You catch your breath without dropping your guard."],
		["claw_frenzy","Claw Frenzy","normal","normal",true,"physical",3,0,"action",true,-2,"Melee","one",4,false,"",100,0,0,"1d4+2",divide(2,5),0,0,0,0,true,"","","",0,false,"",25,4,"A wild tangle of scratches."],
		["ruin_beam","Ruin Beam","normal","greater",true,"special",12,0,"action",true,-2,"Line of 6 squares","area",1,false,"",100,0,0,"6d10",divide(9,20),divide(2,5),0,0,0,true,"","","",0,false,"",25,4,"All your energy leaves you in one white line."],
		["acid_spit","Acid Spit","poison","minor",true,"special",2,0,"action",true,-1,"3 squares","one",1,false,"poison",50,20,0,"1d6",0,divide(13,20),0,0,0,true,"","","",0,false,"",25,4,"A gob of something that goes on eating."],
		["venom_fang","Venom Fang","poison","major",true,"physical",5,0,"action",true,0,"Melee","one",1,false,"poison",100,20,0,"3d6+1",divide(7,10),0,0,0,0,true,"","","",0,false,"",25,4,"The bite is small, and the venom does the rest."],
		["choking_fog","Choking Fog","poison","greater",true,"special",9,0,"action",false,0,"3 squares, 3 \u00d7 3 area","area",1,false,"poison",50,15,0,"3d8",0,divide(2,5),divide(7,20),0,0,true,"","","",0,false,"",25,4,"A purple cloud that nobody can help breathing."],
		["shared_focus","Shared Focus","psychic","minor",true,"special",2,0,"bonus",false,0,"Sight","ally",1,false,"",100,0,0,"",0,0,0,0,0,true,"","","",0,false,"offence",20,2,"You lend your calm. An ally's Strength and Intelligence, or your own, rise by 20% for 2 turns."],
		["mind_spike","Mind Spike","psychic","normal",true,"special",4,0,"action",false,0,"Sight","one",1,false,"",100,0,0,"2d6",0,divide(7,20),0,divide(7,20),0,true,"","","",0,false,"",25,4,"A single sharp thought that always finds its mark."],
		["crushing_will","Crushing Will","psychic","greater",true,"special",8,0,"action",true,-1,"Sight","one",1,false,"stun",25,0,0,"5d8",0,divide(4,5),0,0,0,true,"","","",0,false,"",25,4,"You close your mind round the target, and squeeze."],
		["boulder_butt","Boulder Butt","rock","minor",true,"physical",2,0,"action",true,-2,"Melee","one",1,false,"",100,0,0,"2d8",divide(3,10),0,divide(1,4),0,0,true,"","","",0,false,"",25,4,"You lead with the hardest part of your head."],
		["stone_stare","Stone Stare","rock","normal",true,"special",4,0,"action",true,-1,"4 squares","one",1,false,"petrified",25,0,0,"2d8",0,divide(7,20),divide(3,10),0,0,true,"","","",0,false,"",25,4,"A crust of stone creeps over whatever you glare at."],
		["cave_in","Cave In","rock","greater",true,"physical",9,0,"action",true,-3,"4 squares, 2 \u00d7 2 area","area",1,false,"flinch",15,0,0,"6d10",divide(3,4),0,0,0,0,true,"","","",0,false,"",25,4,"You bring down the ceiling, or the nearest cliff."],
		["plated_ram","Plated Ram","steel","minor",true,"physical",2,0,"action",true,-1,"Melee","one",1,false,"",100,0,0,"1d10",0,0,divide(11,20),0,0,true,"","","",0,false,"constitution",20,2,"You brace and barge. Your Constitution rises by 20% for 2 turns."],
		["shrapnel_burst","Shrapnel Burst","steel","major",true,"special",6,0,"action",true,-1,"3 squares, 2 \u00d7 2 area","area",1,false,"",100,0,0,"4d6",0,divide(2,5),divide(7,20),0,0,true,"","","",0,false,"",25,4,"You shed a ring of bright, sharp flakes."],
		["anvil_drop","Anvil Drop","steel","greater",true,"physical",7,0,"action",true,0,"Melee","one",1,false,"",100,0,0,"5d10",divide(2,5),0,divide(2,5),0,0,true,"","","",0,false,"guard",20,2,"You land with all your weight, and settle. Your Constitution and Wisdom rise by 20% for 2 turns."],
		["water_lash","Water Lash","water","minor",true,"physical",2,0,"action",true,0,"2 squares","one",1,false,"",100,0,0,"2d6",divide(3,10),0,0,divide(1,4),0,true,"","","",0,false,"",25,4,"A rope of water, cracked like a whip."],
		["healing_spring","Healing Spring","water","major",true,"special",5,0,"action",false,0,"3 squares","ally",1,true,"",100,0,0,"4d8",0,0,0,1,0,true,"","","",0,false,"",25,4,"Clear water wells up under an ally, or under you, and washes the hurt away."],
		["drowning_wave","Drowning Wave","water","greater",true,"special",9,0,"action",true,-1,"Line of 4 squares, 2 wide","area",1,false,"",100,0,0,"5d10",0,divide(2,5),0,divide(2,5),0,true,"","","",0,false,"",25,4,"A wall of water rolls over everyone ahead of you."],
		["melee","Melee","normal","lesser",false,"physical",0,0,"action",true,0,"Melee","one",1,false,"",100,0,0,"1d6",divide(1,2),0,0,0,0,true,"","","",0,false,"",25,4,"A plain blow with claw, tail, head or whatever else you have."],
		["air_blast","Air Blast","flying","lesser",false,"special",1,0,"action",false,0,"4 squares","area",1,false,"",100,0,0,"1d12",0,divide(1,2),0,0,0,true,"to both in a collision","","",0,false,"",25,4,"A gust strikes one square and pushes everyone beside it 1 square. Only those driven into a wall or each other are hurt."],
		["bubbles","Bubbles","water","lesser",false,"special",1,0,"action",true,-2,"4 squares","one",1,false,"",100,0,0,"2d4",0,divide(1,2),0,0,0,true,"","","",0,false,"",25,4,"A hard jet of bubbles."],
		["commanding_order","Commanding Order","bug","lesser",false,"special",1,0,"action",true,-1,"3 squares","one",1,false,"marked",100,0,0,"",0,0,0,0,0,true,"","","",0,false,"",25,4,"You mark the target with scent. Attacks on it gain +4 accuracy."],
		["dragon_pride","Dragon Pride","dragon","lesser",false,"special",1,0,"action",false,0,"Self","self",1,false,"",100,0,0,"",0,0,0,0,0,true,"","","",0,false,"offence",25,4,"Your Strength and Intelligence rise by 25% for 4 turns."],
		["ember","Ember","fire","lesser",false,"special",1,0,"action",true,-1,"Melee","one",1,false,"",100,0,0,"2d6",0,divide(1,2),0,0,0,true,"","","",0,false,"",25,4,"A short burst of flame at a foe in front of you."],
		["fae_blast","Fae Blast","fairy","lesser",false,"special",2,0,"action",false,0,"4 squares, 2 \u00d7 2 area","area",1,false,"",100,0,0,"1d6",0,divide(1,4),0,0,0,true,"to all in the area","","",0,false,"",25,4,"Fairy light bursts over a small area."],
		["harden","Harden","steel","lesser",false,"special",1,0,"action",false,0,"Self","self",1,false,"",100,0,0,"",0,0,0,0,0,true,"","","",0,false,"constitution",25,4,"Your Constitution rises by 25% for 4 turns."],
		["low_blow","Low Blow","dark","lesser",false,"physical",1,0,"action",true,-1,"Melee","one",1,false,"",100,0,0,"2d4",divide(1,2),0,0,0,0,true,"","if the target has less Wisdom","",2,true,"",25,4,"You point at the sky and strike. A target with less Wisdom than you falls for it, and takes 2 times the damage."],
		["mud_punch","Mud Punch","ground","lesser",false,"physical",1,0,"action",true,-1,"Melee","one",1,false,"",100,0,0,"1d12",divide(1,2),0,0,0,0,true,"","","",0,false,"",25,4,"A fistful of mud, delivered with the fist."],
		["poison_sting","Poison Sting","poison","lesser",false,"special",1,0,"action",true,-1,"Melee","one",1,false,"poison",100,0,0,"1d4",0,divide(1,4),0,0,0,true,"each turn as Poison","","",0,false,"",25,4,"The target is poisoned, and takes this damage each turn instead of now."],
		["power_tackle","Power Tackle","fighting","lesser",false,"physical",1,0,"action",true,-1,"Melee","one",1,false,"",100,0,0,"2d6",divide(1,2),0,0,0,0,true,"","to both if the target is pushed into something","2d6",0,false,"",25,4,"A charge that pushes the target 1 square. If it strikes a wall or another Pok\u00e9mon, both take 2d6."],
		["psyblast","Psyblast","psychic","lesser",false,"special",1,0,"action",true,0,"Sight","one",1,false,"",100,0,0,"1d6",0,divide(1,2),0,0,0,true,"","","",0,false,"",25,4,"A blow to the mind that leaves a splitting headache."],
		["quick_attack","Quick Attack","normal","lesser",false,"physical",1,0,"action",true,-1,"2 squares","one",1,false,"",100,0,0,"1d8",divide(1,4),divide(1,4),0,0,0,true,"","","",0,false,"",25,4,"You dart up to the target and strike in one motion."],
		["rock_toss","Rock Toss","rock","lesser",false,"physical",1,0,"action",true,-1,"4 squares","one",1,false,"",100,0,0,"1d10",divide(1,2),0,0,0,0,true,"","","",0,false,"",25,4,"You hurl whatever stone is nearest."],
		["snowblast","Snowblast","ice","lesser",false,"special",1,0,"action",true,-1,"Line of 3 squares","area",1,false,"",100,0,0,"1d4",0,divide(1,2),0,0,0,true,"to all in the line","","",0,false,"",25,4,"A freezing sneeze of powder straight ahead."],
		["spark","Spark","electric","lesser",false,"special",1,0,"action",true,-1,"Melee","one",1,false,"",100,0,0,"1d6",0,divide(1,2),0,0,0,true,"","to a foe beside the target","",divide(1,2),false,"",25,4,"A jolt that leaps on to an enemy beside the target, for 0.5 times the damage."],
		["spook","Spook","ghost","lesser",false,"special",1,0,"action",true,-1,"Sight","one",1,false,"fear",100,0,0,"",0,0,0,0,0,true,"","","",0,false,"",25,4,"A fright that leaves the target with Fear."],
		["vine_whip","Vine Whip","grass","lesser",false,"special",1,0,"action",true,0,"2 squares","one",1,false,"",100,0,0,"1d12",0,divide(1,2),0,0,0,true,"","","",0,false,"",25,4,"A lash with a vine."],
		["steel_sword","Steel Sword","steel","normal",false,"physical",0,0,"action",true,0,"Melee","one",1,false,"",100,0,0,"25",0,0,0,0,0,false,"","","",0,false,"",25,4,"A cut with a steel blade."],
		["oak_staff","Oak Staff","grass","minor",false,"physical",0,0,"action",true,1,"2 squares","one",1,false,"",100,0,0,"12",0,0,0,0,0,false,"","","",0,false,"",25,4,"A long jab with a staff."],
	]),
	categories:table(["","name"],[["",""],["physical","Physical"],["special","Special"]]),
	tiers:table(["","name","wild_level"],[
		["","",0],
		["lesser","Lesser",1],
		["minor","Minor",5],
		["normal","Normal",12],
		["major","Major",22],
		["greater","Greater",35],
		["unique","Unique",50],
	]),
	reaches:table([""],[[""],["one"],["area"],["self"],["ally"],["allies"]]),
	timings:table(["","name"],[["",""],["action","Action"],["bonus","Bonus action"],["reaction","Reaction"]]),
	stat_groups:table(["","name","stats"],[
		["","",[]],
		["strength","Strength",["strength"]],
		["intelligence","Intelligence",["intelligence"]],
		["constitution","Constitution",["constitution"]],
		["wisdom","Wisdom",["wisdom"]],
		["dexterity","Dexterity",["dexterity"]],
		["offence","Str and Int",["strength","intelligence"]],
		["guard","Con and Wis",["constitution","wisdom"]],
		["everything","All stats",["strength","intelligence","constitution","wisdom","dexterity"]],
	]),
	weathers:table(["","name","up_to","colour","sunlit","accuracy","damage","spares","spared_by","effect"],[
		["","",0,"",false,0,0,[],"",""],
		["clear","Clear",8,"#7fd0d4",false,0,0,[],"","Nothing out of the ordinary."],
		["sunny","Sunny",11,"#f2c623",true,0,0,[],"","Sunlight reaches everywhere, even underground."],
		["rain","Rain",14,"#4a7fe0",false,-1,0,[],"","Open fires go out. Hit rolls take -1."],
		["fog","Fog",16,"#a2a6bc",false,-3,0,[],"","Shapes blur a few steps away. Hit rolls take -3."],
		["sandstorm","Sandstorm",17,"#d2ae55",false,0,5,["rock","ground","steel"],"","Each tick deals 5 pure damage to all but Rock, Ground and Steel types."],
		["hail","Hail",18,"#7fd0d4",false,0,5,[],"winter_blood","Each tick deals 5 pure damage to anyone without Winter Blood."],
		["heatwave","Heatwave",19,"#e8682c",true,0,5,[],"summer_blood","Sunlight blazes. Each tick deals 5 pure damage to anyone without Summer Blood."],
		["distortion","Distortion",20,"#665292",false,-2,3,["ghost","psychic"],"","Space ripples. Hit rolls take -2, and each tick deals 3 pure damage to all but Ghost and Psychic types."],
	]),
	"the options of character_kind":table([""],[[""],["pokemon"],["gm"]]),
	"the options of surprise":table([""],[[""],["rolled"],["never"],["house"],["boss"]]),
	"the options of category":table(["","name"],[["",""],["physical","Physical"],["special","Special"],["pure","Pure"]]),
	"the options of aim":table(["","name"],[["",""],["hit","It hits"],["miss","It misses"],["roll","It hits if the roll reaches your AC"]]),
};
const FUNCTIONS={
	encounter_level:(c,$party,$risk,$alone)=>highest([1,nth(TABLES.encounters.ids.filter(($each)=>same(abs(subtract(TABLES.encounters.cell($each,"level"),$party)),lowest(TABLES.encounters.ids.map(($other)=>abs(subtract(TABLES.encounters.cell($other,"level"),$party)))))).map(($each)=>round(multiply(divide($party,TABLES.encounters.cell($each,"level")),nth($alone?[TABLES.encounters.cell($each,"fair_boss"),TABLES.encounters.cell($each,"hard_boss"),TABLES.encounters.cell($each,"deadly_boss")]:[TABLES.encounters.cell($each,"fair"),TABLES.encounters.cell($each,"hard"),TABLES.encounters.cell($each,"deadly")],TABLES.dangers.ids.indexOf($risk)+1,0)),0)),1,0)]),
	stage_at:(c,$age)=>(compare($age,32)>=0)?3:((compare($age,16)>=0)?2:1),
	type_called:(c,$spelt)=>nth(TABLES.types.ids.filter(($kind)=>same(TABLES.types.cell($kind,"name"),$spelt)),1,""),
	old_share:(c,$wanted,$stat,$power,$stat2,$power2)=>add(same($stat,$wanted)?$power:0,same($stat2,$wanted)?$power2:0),
	old_move_words:(c,$words,$chance,$sort)=>FUNCTIONS.with_leftovers(c,$words,[truth($chance)?("accuracy "+$chance+"%"):"",(truth($sort)&&(!truth(FUNCTIONS.type_called(c,$sort))))?("type "+$sort):""].filter(Boolean).join(", ")),
	parent_of:(c,$child)=>nth(TABLES.pokedex.ids.filter(($each)=>truth($child)&&among($child,TABLES.pokedex.cell($each,"evolves_to"))),1,""),
	grows_otherwise:(c,$other)=>truth($other)&&TABLES.stats.ids.map(($stat)=>!same(FUNCTIONS.growth_of(c,$stat,TABLES.pokedex.cell($other,"type1"),TABLES.pokedex.cell($other,"type2")),FUNCTIONS.type_growth(c,$stat))).some(truth),
	with_leftovers:(c,$words,$leftovers)=>[$words,truth($leftovers)?("(From 1.0: "+$leftovers+".)"):""].filter(Boolean).join(" "),
	has:(c,$wanted)=>among($wanted,c.get("known_abilities")),
	may_learn:(c,$wanted)=>(((!truth($wanted))||same(TABLES.ability_book.cell($wanted,"access"),"universal"))||among(c.get("species"),TABLES.ability_book.cell($wanted,"learner_species")))||c.get("own_types").map(($own)=>among($own,TABLES.ability_book.cell($wanted,"learner_types"))||among($wanted,TABLES.types.cell($own,"abilities"))).some(truth),
	ability_level:(c,$wanted)=>lowest([TABLES.ability_book.cell($wanted,"top_level"),highest(c.items("abilities").filter(($each)=>same(fieldOf($each,"ability",""),$wanted)).map(($each)=>fieldOf($each,"rank",0)))]),
	travel_speed:(c,$base)=>(compare($base,0)>0)?subtract(add($base,c.get("speed")),4):0,
	matchup:(c,$attack,$defender)=>among($attack,TABLES.types.cell($defender,"weak_to"))?2:((among($attack,TABLES.types.cell($defender,"immune_to"))&&c.get("true_immunities"))?0:(among($attack,TABLES.types.cell($defender,"resists").concat(TABLES.types.cell($defender,"immune_to")))?divide(1,2):1)),
	type_factor:(c,$attack)=>product(c.get("own_types").map(($own)=>FUNCTIONS.matchup(c,$attack,$own))),
	damage_factor:(c,$attack)=>multiply(FUNCTIONS.type_factor(c,$attack),(among($attack,c.get("gear_resists"))&&(compare(FUNCTIONS.type_factor(c,$attack),1)>=0))?divide(1,2):1),
	matchup_badge:(c,$attack,$weak)=>($weak?(compare(FUNCTIONS.damage_factor(c,$attack),1)>0):(compare(FUNCTIONS.damage_factor(c,$attack),1)<0))?(TABLES.types.cell($attack,"name")+" \u00d7"+digits(FUNCTIONS.damage_factor(c,$attack))):"",
	shrug:(c,$ailment,$rank)=>(same($ailment,"poison")&&FUNCTIONS.has(c,"purple_blood"))?"Purple Blood makes you immune to Poison.":((same($ailment,"fear")&&(compare((TABLES.tiers.ids.indexOf(otherwise($rank,()=>"normal"))+1),c.get("courage_tier"))<=0))?("Courage makes you immune to "+TABLES.tiers.cell(otherwise($rank,()=>"normal"),"name")+" Fear."):""),
	with_focus:(c,$bonus)=>add($bonus,c.get("focused")?highest([0,$bonus]):0),
	item_summary:(c,$item)=>(!same(TABLES.catalogue.cell($item,"kind"),"throwable"))?TABLES.catalogue.cell($item,"effect"):["Thrown, it deals "+(TABLES.catalogue.cell($item,"dice"))+" + "+digits(TABLES.catalogue.cell($item,"strength_share"))+" \u00d7 Str "+TABLES.types.cell(TABLES.catalogue.cell($item,"type"),"name")+" damage,","at "+signed(TABLES.catalogue.cell($item,"accuracy"))+" to hit.",TABLES.wear_and_tear.cell(TABLES.catalogue.cell($item,"wear"),"effect"),TABLES.catalogue.cell($item,"effect")].filter(Boolean).join(" "),
	times:(c,$factor,$why)=>same($factor,1)?"":(" \u00d7 "+digits($factor)+" "+$why),
	damage_working:(c,$rolled,$from_stats,$multipliers)=>same($from_stats,0)?(digits($rolled)+$multipliers):(truth($multipliers)?("("+digits($rolled)+" + "+digits($from_stats)+")"+$multipliers):(digits($rolled)+" + "+digits($from_stats))),
	pp_price:(c,$price)=>c.get("track_pp")?multiply($price,c.get("pressured")?2:1):0,
	obstacle:(c,$known)=>truth(c.get("helpless"))?("cannot be used while you are "+c.get("helpless")):(c.get("flinch")?"cannot be used this turn, since you flinched":((c.get("blur")&&same(fieldOf($known,"category",""),"special"))?"is special, and Blur stops you using it":((c.get("intangible")&&same(fieldOf($known,"category",""),"physical"))?"is physical, and you are intangible. Turn solid first":((same(fieldOf($known,"timing",""),"bonus")&&(c.get("bonus_used")||c.get("full_action_used")))?"needs your bonus action, which is used until you end your turn":((same(fieldOf($known,"timing",""),"reaction")&&(c.get("reaction_used")||c.get("full_action_used")))?"needs your reaction, which is used until you end a turn":((compare(fieldOf($known,"hp_cost",0),c.get("hp"))>0)?("needs "+digits(fieldOf($known,"hp_cost",0))+" HP, and you have "+digits(c.get("hp"))):((compare(FUNCTIONS.pp_price(c,fieldOf($known,"pp_cost",0)),c.get("pp"))>0)?((("needs "+digits(FUNCTIONS.pp_price(c,fieldOf($known,"pp_cost",0)))+" PP")+(c.get("pressured")?" under Pressure":""))+(", and you have "+digits(c.get("pp")))):""))))))),
	growth_of:(c,$stat,$primary,$secondary)=>add(1,multiply(1,[otherwise($primary,()=>$secondary),otherwise($secondary,()=>$primary)].filter(($kind)=>among($stat,TABLES.types.cell($kind,"favours"))).length)),
	type_growth:(c,$stat)=>FUNCTIONS.growth_of(c,$stat,c.get("type1"),c.get("type2")),
	growth_to_date:(c,$stat)=>add(sum(c.items("former_forms").filter(($form)=>c.get("as_evolved")).map(($form)=>multiply(fieldOf($form,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_past_growth","intelligence_past_growth","constitution_past_growth","wisdom_past_growth","dexterity_past_growth"]),0),highest([0,subtract(lowest([c.get("level"),fieldOf($form,"last_level",0)]),fieldOf($form,"after_level",0))])))),multiply(fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]),0),highest([0,subtract(c.get("level"),c.get("evolved_at"))]))),
	base_stat:(c,$stat)=>fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]),0),
	stat_factor:(c,$stat)=>multiply(multiply(product(c.items("buffs").filter(($buff)=>fieldOf($buff,"counts",false)&&among($stat,TABLES.stat_groups.cell(fieldOf($buff,"raises",""),"stats"))).map(($buff)=>highest([0,add(1,divide(fieldOf($buff,"percent",0),100))]))),product(c.get("worn_gear").filter(($gear)=>among($stat,TABLES.stat_groups.cell(TABLES.catalogue.cell($gear,"raises"),"stats"))).map(($gear)=>add(1,divide(TABLES.catalogue.cell($gear,"percent"),100))))),c.get("starving")?divide(1,2):1),
	attack_banner:(c,$critical,$fumble,$aimed,$hit)=>$critical?"Critical hit!":($fumble?(c.get("biped")?"Fumble! You fall prone":"Fumble!"):((!$aimed)?"":($hit?"Hit":"Miss"))),
	hit_working:(c,$total,$face,$edge)=>"rolled "+digits($face)+$edge+", "+signed(subtract($total,$face)),
};
const RULES={
	build:"6c60b7a1150e",
	name:"PMD Instinct",
	version:"1.2",
	attributes:{
		character_name:{label:"Name",type:TEXT,default:""},
		character_kind:{label:"Kind",type:CHOICE,default:"pokemon",table:TABLES["the options of character_kind"],flag:"rp_flag_character_kind"},
		party_level:{label:"Party level",type:INTEGER,default:5,min:1,kinds:["gm"],flag:"rp_flag_party_level"},
		party_size:{label:"Explorers",type:INTEGER,default:4,min:1,max:8,kinds:["gm"],flag:"rp_flag_party_size"},
		dungeon_type1:{label:"Dungeon's type",type:CHOICE,default:"",table:TABLES.types,optional:true,kinds:["gm"],flag:"rp_flag_dungeon_type1"},
		dungeon_type2:{label:"Second type",type:CHOICE,default:"",table:TABLES.types,optional:true,kinds:["gm"],flag:"rp_flag_dungeon_type2"},
		dungeon_type3:{label:"Third type",type:CHOICE,default:"",table:TABLES.types,optional:true,kinds:["gm"],flag:"rp_flag_dungeon_type3"},
		dungeon_types:{
			reads:["dungeon_type1","dungeon_type2","dungeon_type3"],
			kinds:["gm"],
			default:[],
			formula:c=>unique([c.get("dungeon_type1"),c.get("dungeon_type2"),c.get("dungeon_type3")].filter(($kind)=>truth($kind))),
			text:c=>c.get("dungeon_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", "),
		},
		danger:{label:"Danger",type:CHOICE,default:"fair",table:TABLES.dangers,kinds:["gm"],flag:"rp_flag_danger"},
		surprise:{label:"Monster house or boss",type:CHOICE,default:"rolled",table:TABLES["the options of surprise"],kinds:["gm"],flag:"rp_flag_surprise"},
		open_floor:{label:"Floor in view",type:INTEGER,default:0,min:0,kinds:["gm"],flag:"rp_flag_open_floor"},
		known_abilities:{
			reads:["abilities","abilities.ability"],
			formula:c=>unique(c.items("abilities").filter(($each)=>truth(fieldOf($each,"ability",""))).map(($each)=>fieldOf($each,"ability",""))),
			text:c=>c.get("known_abilities").map(($item)=>TABLES.ability_book.cell($item,"name")).filter(Boolean).join(", "),
		},
		barred_abilities:{
			reads:["abilities","abilities.ability","abilities.barred"],
			formula:c=>unique(c.items("abilities").filter(($each)=>fieldOf($each,"barred",false)).map(($each)=>fieldOf($each,"ability",""))),
			text:c=>c.get("barred_abilities").map(($item)=>TABLES.ability_book.cell($item,"name")).filter(Boolean).join(", "),
		},
		courage_tier:{
			reads:["known_abilities"],
			formula:c=>highest(c.get("known_abilities").map(($each)=>TABLES.tiers.ids.indexOf(TABLES.ability_book.cell($each,"blocks_fear"))+1)),
		},
		ability_slots:{
			reads:["abilities","abilities.ability","abilities.rank","known_abilities"],
			kept:readNumber,
			formula:c=>sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"slots"),FUNCTIONS.ability_level(c,$each)))),
		},
		training_factor:{reads:["known_abilities"],formula:c=>product(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"training_factor")))},
		throw_factor:{
			reads:["abilities","abilities.ability","abilities.rank","known_abilities"],
			formula:c=>add(1,divide(sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"throw_percent"),FUNCTIONS.ability_level(c,$each)))),100)),
		},
		guts_factor:{
			reads:["abilities","abilities.ability","abilities.rank","ailments","known_abilities"],
			formula:c=>add(1,truth(c.get("ailments"))?divide(sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"guts_percent"),FUNCTIONS.ability_level(c,$each)))),100):0),
		},
		knockback:{
			reads:["abilities","abilities.ability","abilities.rank","known_abilities"],
			formula:c=>sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"knockback"),FUNCTIONS.ability_level(c,$each)))),
		},
		swim_speed:{
			reads:["known_abilities","speed"],
			formula:c=>FUNCTIONS.travel_speed(c,highest(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"swim_speed")))),
		},
		fly_speed:{
			reads:["known_abilities","speed"],
			formula:c=>FUNCTIONS.travel_speed(c,highest(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"fly_speed")))),
		},
		ice_shield_spent:{label:"Ice Shield spent",type:BOOLEAN,default:false},
		tangible:{label:"Tangible",type:BOOLEAN,default:false},
		intangible:{reads:["known_abilities","tangible"],formula:c=>FUNCTIONS.has(c,"immaterial")&&(!c.get("tangible"))},
		in_dungeon:{label:"In a dungeon",type:BOOLEAN,default:false},
		pressure:{label:"Pressure",type:BOOLEAN,default:false},
		pressured:{
			reads:["known_abilities","pressure"],
			formula:c=>c.get("pressure")&&(!c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"ignores_pressure")).some(truth)),
		},
		weather:{label:"Weather",type:CHOICE,default:"clear",table:TABLES.weathers,flag:"rp_flag_weather"},
		sunlight:{label:"Sunlight",type:BOOLEAN,default:false,reads:["weather"],follow:c=>TABLES.weathers.cell(c.get("weather"),"sunlit"),fleeting:true},
		hunger:{
			reads:["known_abilities","pressured","sunlight","worn_gear"],
			formula:c=>multiply(multiply(multiply(1,c.get("pressured")?2:1),c.get("sunlight")?product(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"sunlit_hunger"))):1),product(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"hunger")))),
		},
		hours_since_rest:{label:"Hours since a rest",type:INTEGER,default:0,min:0,flag:"rp_flag_hours_since_rest"},
		hours_today:{label:"Hours since a long rest",type:INTEGER,default:0,min:0,flag:"rp_flag_hours_today"},
		level:{label:"Level",type:INTEGER,default:1,min:1,flag:"rp_flag_level"},
		species:{label:"Species",type:CHOICE,default:"",table:TABLES.pokedex,optional:true,flag:"rp_flag_species"},
		type1:{
			label:"Type",
			type:CHOICE,
			default:"",
			table:TABLES.types,
			optional:true,
			reads:["species"],
			follow:c=>TABLES.pokedex.cell(c.get("species"),"type1"),
			fleeting:true,
			flag:"rp_flag_type1",
		},
		type2:{
			label:"Second type",
			type:CHOICE,
			default:"",
			table:TABLES.types,
			optional:true,
			reads:["species"],
			follow:c=>TABLES.pokedex.cell(c.get("species"),"type2"),
			fleeting:true,
			flag:"rp_flag_type2",
		},
		own_types:{
			reads:["type1","type2"],
			formula:c=>unique([c.get("type1"),c.get("type2")].filter(($kind)=>truth($kind))),
			text:c=>c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", "),
		},
		biped:{label:"Walks on two legs",type:BOOLEAN,default:false,reads:["stands_upright"],follow:c=>c.get("stands_upright"),fleeting:true,unstored:"1"},
		stands_upright:{
			reads:["species"],
			formula:c=>(!truth(TABLES.pokedex.cell(c.get("species"),"shape")))||among(TABLES.pokedex.cell(c.get("species"),"shape"),["upright","humanoid","legs"]),
		},
		body_size:{
			label:"Size",
			type:CHOICE,
			default:"tiny",
			table:TABLES.body_sizes,
			reads:["species"],
			follow:c=>truth(TABLES.pokedex.cell(c.get("species"),"height"))?nth(TABLES.body_sizes.ids,TABLES.body_sizes.ids.filter(($each)=>compare(TABLES.body_sizes.cell($each,"from_height"),TABLES.pokedex.cell(c.get("species"),"height"))<=0).length,""):"medium",
			fleeting:true,
			flag:"rp_flag_body_size",
		},
		pack_warning:{
			reads:["backpack","body_size"],
			formula:c=>(compare(TABLES.backpacks.cell(c.get("backpack"),"slots"),TABLES.backpacks.cell(TABLES.body_sizes.cell(c.get("body_size"),"backpack"),"slots"))>0)?("A "+TABLES.body_sizes.cell(c.get("body_size"),"name")+" Pok\u00e9mon can carry at most a "+TABLES.backpacks.cell(TABLES.body_sizes.cell(c.get("body_size"),"backpack"),"name")+" backpack."):"",
		},
		player:{label:"Player",type:TEXT,default:""},
		description:{label:"Description",type:TEXT,default:""},
		money:{label:"Pok\u00e9Bucks",type:INTEGER,default:0,flag:"rp_flag_money"},
		free_points:{
			reads:["constitution","dexterity","intelligence","level","strength","wisdom"],
			formula:c=>subtract(multiply(12,c.get("level")),sum([c.get("strength"),c.get("intelligence"),c.get("constitution"),c.get("wisdom"),c.get("dexterity")])),
		},
		stat_cap:{reads:["level"],formula:c=>multiply(4,c.get("level"))},
		over_cap:{
			reads:["constitution","dexterity","intelligence","stat_cap","strength","wisdom"],
			formula:c=>TABLES.stats.ids.filter(($stat)=>compare(FUNCTIONS.base_stat(c,$stat),c.get("stat_cap"))>0),
			text:c=>c.get("over_cap").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", "),
		},
		under_growth:{
			reads:["as_evolved","constitution","constitution_growth","dexterity","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","level","strength","strength_growth","wisdom","wisdom_growth"],
			formula:c=>TABLES.stats.ids.filter(($stat)=>compare(FUNCTIONS.base_stat(c,$stat),FUNCTIONS.growth_to_date(c,$stat))<0),
			text:c=>c.get("under_growth").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", "),
		},
		typed_stats:{
			reads:["as_evolved","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","intelligence_spent","level","strength","strength_growth","strength_spent","wisdom","wisdom_growth","wisdom_spent"],
			formula:c=>TABLES.stats.ids.filter(($stat)=>!same(FUNCTIONS.base_stat(c,$stat),add(FUNCTIONS.growth_to_date(c,$stat),fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),0)))),
			text:c=>c.get("typed_stats").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", "),
		},
		review:{
			reads:["barred_abilities","constitution_growth","dexterity_growth","free_points","intelligence_growth","level","npc","over_cap","own_types","stat_cap","strength_growth","under_growth","wisdom_growth"],
			formula:c=>truth(c.get("own_types"))?[(compare(c.get("free_points"),0)<0)?(digits(negate(c.get("free_points")))+" too many points are spent."):"",(c.get("npc")&&(compare(c.get("free_points"),0)>0))?("Free points left unspent: "+digits(c.get("free_points"))+"."):"",truth(c.get("over_cap"))?("Above the cap of "+digits(c.get("stat_cap"))+": "+c.get("over_cap").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", ")+"."):"",truth(c.get("under_growth"))?("Below what growth alone gives at level "+digits(c.get("level"))+": "+c.get("under_growth").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", ")+"."):"",(!same(add(sum([c.get("strength_growth"),c.get("intelligence_growth"),c.get("constitution_growth"),c.get("wisdom_growth"),c.get("dexterity_growth")]),3),12))?("Growth adds up to "+digits(sum([c.get("strength_growth"),c.get("intelligence_growth"),c.get("constitution_growth"),c.get("wisdom_growth"),c.get("dexterity_growth")]))+" a level, not "+digits(subtract(12,3))+"."):"",truth(c.get("barred_abilities"))?("Not open to this Pok\u00e9mon: "+c.get("barred_abilities").map(($item)=>TABLES.ability_book.cell($item,"name")).filter(Boolean).join(", ")+"."):""].filter(Boolean).join(" "):"",
		},
		present_form:{
			reads:["species","type1","type2"],
			formula:c=>[TABLES.pokedex.cell(c.get("species"),"name"),TABLES.types.cell(c.get("type1"),"name"),TABLES.types.cell(c.get("type2"),"name")].filter(Boolean).join(", "),
		},
		evolved_form:{label:"Evolved form",type:TEXT,default:""},
		as_evolved:{reads:["evolved_form","present_form"],formula:c=>same(c.get("present_form"),c.get("evolved_form"))},
		evolved_at:{
			reads:["as_evolved","former_forms","former_forms.last_level"],
			kept:readNumber,
			formula:c=>highest(c.items("former_forms").filter(($form)=>c.get("as_evolved")).map(($form)=>fieldOf($form,"last_level",0))),
		},
		dodging:{label:"Dodging",type:BOOLEAN,default:false},
		focused:{label:"Focused",type:BOOLEAN,default:false},
		focus_turns:{label:"Focus turns",type:INTEGER,default:0,min:0,reads:["focused"],follow:c=>c.get("focused")?2:0,fleeting:true,flag:"rp_flag_focus_turns"},
		bonus_used:{label:"Bonus action used",type:BOOLEAN,default:false},
		reaction_used:{label:"Reaction used",type:BOOLEAN,default:false},
		full_action_used:{label:"Full action used",type:BOOLEAN,default:false},
		steadfast:{reads:["known_abilities"],formula:c=>FUNCTIONS.has(c,"heavy_step")},
		throw_range:{
			reads:["known_abilities","throw_range_bonus"],
			formula:c=>add(multiply(4,product(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"throw_range_factor")))),c.get("throw_range_bonus")),
		},
		throw_range_bonus:{label:"Throw range bonus",type:INTEGER,default:0,flag:"rp_flag_throw_range_bonus"},
		burn:{label:"Burn",type:BOOLEAN,default:false},
		freeze:{label:"Freeze",type:BOOLEAN,default:false},
		paralysis:{label:"Paralysis",type:BOOLEAN,default:false},
		stun:{label:"Stun",type:BOOLEAN,default:false},
		petrified:{label:"Petrified",type:BOOLEAN,default:false},
		poison:{label:"Poison",type:BOOLEAN,default:false},
		bleed:{label:"Bleed",type:BOOLEAN,default:false},
		marked:{label:"Marked",type:BOOLEAN,default:false},
		fear:{label:"Fear",type:BOOLEAN,default:false},
		rage:{label:"Rage",type:BOOLEAN,default:false},
		blur:{label:"Blur",type:BOOLEAN,default:false},
		sleep:{label:"Sleep",type:BOOLEAN,default:false},
		flinch:{label:"Flinch",type:BOOLEAN,default:false},
		prone:{label:"Prone",type:BOOLEAN,default:false},
		seized:{label:"Loses this turn",type:BOOLEAN,default:false},
		burn_damage:{label:"Burn damage",type:INTEGER,default:0,min:0,flag:"rp_flag_burn_damage"},
		poison_damage:{label:"Poison damage",type:INTEGER,default:0,min:0,flag:"rp_flag_poison_damage"},
		lacks_amount:{
			reads:["ailments","burn_damage","poison_damage"],
			formula:c=>c.get("ailments").filter(($each)=>(same($each,"burn")&&same(c.get("burn_damage"),0))||(same($each,"poison")&&same(c.get("poison_damage"),0))),
			text:c=>c.get("lacks_amount").map(($item)=>TABLES.conditions.cell($item,"name")).filter(Boolean).join(", "),
		},
		ice_hp:{
			label:"Ice HP",
			type:INTEGER,
			default:0,
			min:0,
			reads:["freeze","level"],
			follow:c=>c.get("freeze")?multiply(3,c.get("level")):0,
			fleeting:true,
			flag:"rp_flag_ice_hp",
		},
		feared:{label:"Afraid of",type:TEXT,default:""},
		facing_fear:{label:"Attacking what you fear",type:BOOLEAN,default:false,reads:["fear"],follow:c=>c.get("fear"),fleeting:true},
		burn_turns:{label:"Burn turns",type:INTEGER,default:0,min:0,reads:["burn"],follow:c=>c.get("burn")?4:0,fleeting:true,flag:"rp_flag_burn_turns"},
		paralysis_turns:{
			label:"Paralysis turns",
			type:INTEGER,
			default:0,
			min:0,
			reads:["paralysis"],
			follow:c=>c.get("paralysis")?4:0,
			fleeting:true,
			flag:"rp_flag_paralysis_turns",
		},
		stun_turns:{label:"Stun turns",type:INTEGER,default:0,min:0,reads:["stun"],follow:c=>c.get("stun")?1:0,fleeting:true,flag:"rp_flag_stun_turns"},
		poison_turns:{label:"Poison turns",type:INTEGER,default:0,min:0,reads:["poison"],follow:c=>c.get("poison")?4:0,fleeting:true,flag:"rp_flag_poison_turns"},
		bleed_turns:{label:"Bleed turns",type:INTEGER,default:0,min:0,reads:["bleed"],follow:c=>c.get("bleed")?4:0,fleeting:true,flag:"rp_flag_bleed_turns"},
		marked_turns:{label:"Marked turns",type:INTEGER,default:0,min:0,reads:["marked"],follow:c=>c.get("marked")?4:0,fleeting:true,flag:"rp_flag_marked_turns"},
		fear_turns:{label:"Fear turns",type:INTEGER,default:0,min:0,reads:["fear"],follow:c=>c.get("fear")?4:0,fleeting:true,flag:"rp_flag_fear_turns"},
		rage_turns:{label:"Rage turns",type:INTEGER,default:0,min:0,reads:["rage"],follow:c=>c.get("rage")?4:0,fleeting:true,flag:"rp_flag_rage_turns"},
		blur_turns:{label:"Blur turns",type:INTEGER,default:0,min:0,reads:["blur"],follow:c=>c.get("blur")?4:0,fleeting:true,flag:"rp_flag_blur_turns"},
		flinch_turns:{label:"Flinch turns",type:INTEGER,default:0,min:0,reads:["flinch"],follow:c=>c.get("flinch")?1:0,fleeting:true,flag:"rp_flag_flinch_turns"},
		ailments:{
			reads:["bleed","blur","burn","fear","flinch","freeze","known_abilities","marked","paralysis","petrified","poison","rage","sleep","stun"],
			formula:c=>TABLES.conditions.ids.filter(($each)=>fieldOf(c,memberFor($each,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false)&&((!same($each,"poison"))||(!FUNCTIONS.has(c,"purple_blood")))),
			text:c=>c.get("ailments").map(($item)=>TABLES.conditions.cell($item,"name")).filter(Boolean).join(", "),
		},
		helpless:{
			reads:["freeze","hp","paralysis","petrified","seized","sleep","stun"],
			formula:c=>(compare(c.get("hp"),0)<=0)?"knocked out":(c.get("freeze")?"frozen":(c.get("petrified")?"petrified":(c.get("sleep")?"asleep":(c.get("stun")?"stunned":((c.get("seized")&&c.get("paralysis"))?"paralysed this turn":""))))),
		},
		hp:{label:"HP",type:NUMBER,default:0,min:0,pool:true,reads:["hp_max"],follow:c=>c.get("hp_max"),flag:"rp_flag_hp"},
		hp_max:{
			reads:["constitution_total","hp_bonus","hp_per_constitution","level"],
			formula:c=>higher(0,add(add(multiply(3,c.get("level")),multiply(c.get("hp_per_constitution"),c.get("constitution_total"))),c.get("hp_bonus"))),
		},
		pp:{label:"PP",type:NUMBER,default:0,min:0,pool:true,reads:["pp_max"],follow:c=>c.get("pp_max"),flag:"rp_flag_pp"},
		pp_max:{reads:["pp_bonus","wisdom_total"],formula:c=>higher(0,add(floor(add(2,divide(c.get("wisdom_total"),2))),c.get("pp_bonus")))},
		belly:{label:"Belly",type:NUMBER,default:0,min:0,pool:true,reads:["belly_max"],follow:c=>c.get("belly_max"),flag:"rp_flag_belly"},
		belly_max:{reads:["belly_bonus"],formula:c=>higher(0,add(12,c.get("belly_bonus")))},
		starving:{reads:["belly"],formula:c=>compare(c.get("belly"),0)<=0},
		defense:{
			reads:["defense_bonus","effective_constitution","gear_defense"],
			formula:c=>add(add(floor(divide(c.get("effective_constitution"),2)),c.get("gear_defense")),c.get("defense_bonus")),
		},
		special_defense:{
			reads:["effective_wisdom","gear_special_defense","special_defense_bonus"],
			formula:c=>add(add(floor(divide(c.get("effective_wisdom"),2)),c.get("gear_special_defense")),c.get("special_defense_bonus")),
		},
		evasion:{
			reads:["ac_bonus","effective_dexterity","gear_ac"],
			formula:c=>add(add(floor(divide(c.get("effective_dexterity"),5)),c.get("gear_ac")),c.get("ac_bonus")),
		},
		ac:{reads:["dodging","evasion"],formula:c=>add(add(4,c.get("evasion")),c.get("dodging")?highest([0,c.get("evasion")]):0)},
		accuracy:{
			reads:["accuracy_bonus","effective_dexterity","focused","gear_accuracy"],
			formula:c=>FUNCTIONS.with_focus(c,add(add(floor(divide(c.get("effective_dexterity"),5)),c.get("gear_accuracy")),c.get("accuracy_bonus"))),
		},
		physical_accuracy:{
			reads:["accuracy","accuracy_bonus","effective_strength","focused","gear_accuracy","physical_accuracy_bonus"],
			formula:c=>add(highest([c.get("accuracy"),FUNCTIONS.with_focus(c,add(add(floor(divide(c.get("effective_strength"),7)),c.get("gear_accuracy")),c.get("accuracy_bonus")))]),c.get("physical_accuracy_bonus")),
		},
		special_accuracy:{
			reads:["accuracy","accuracy_bonus","effective_intelligence","focused","gear_accuracy","special_accuracy_bonus"],
			formula:c=>add(highest([c.get("accuracy"),FUNCTIONS.with_focus(c,add(add(floor(divide(c.get("effective_intelligence"),7)),c.get("gear_accuracy")),c.get("accuracy_bonus")))]),c.get("special_accuracy_bonus")),
		},
		speed:{
			reads:["effective_dexterity","gear_speed","speed_bonus"],
			formula:c=>add(add(add(4,floor(divide(c.get("effective_dexterity"),50))),c.get("gear_speed")),c.get("speed_bonus")),
		},
		hp_bonus:{label:"HP bonus",type:INTEGER,default:0,flag:"rp_flag_hp_bonus"},
		pp_bonus:{label:"PP bonus",type:INTEGER,default:0,flag:"rp_flag_pp_bonus"},
		belly_bonus:{label:"Belly bonus",type:INTEGER,default:0,flag:"rp_flag_belly_bonus"},
		defense_bonus:{label:"Defence bonus",type:INTEGER,default:0,flag:"rp_flag_defense_bonus"},
		special_defense_bonus:{label:"Special defence bonus",type:INTEGER,default:0,flag:"rp_flag_special_defense_bonus"},
		ac_bonus:{label:"AC bonus",type:INTEGER,default:0,flag:"rp_flag_ac_bonus"},
		accuracy_bonus:{label:"Accuracy bonus",type:INTEGER,default:0,flag:"rp_flag_accuracy_bonus"},
		physical_accuracy_bonus:{label:"Physical accuracy bonus",type:INTEGER,default:0,flag:"rp_flag_physical_accuracy_bonus"},
		special_accuracy_bonus:{label:"Special accuracy bonus",type:INTEGER,default:0,flag:"rp_flag_special_accuracy_bonus"},
		speed_bonus:{label:"Speed bonus",type:INTEGER,default:0,flag:"rp_flag_speed_bonus"},
		npc:{label:"NPC view",type:BOOLEAN,default:false},
		backpack:{label:"Backpack",type:CHOICE,default:"normal",table:TABLES.backpacks,flag:"rp_flag_backpack"},
		pouch:{label:"Pouch",type:CHOICE,default:"",table:TABLES.pouches,optional:true,flag:"rp_flag_pouch"},
		slots:{
			reads:["ability_slots","backpack","intangible","slots_bonus"],
			formula:c=>c.get("intangible")?0:add(add(TABLES.backpacks.cell(c.get("backpack"),"slots"),c.get("ability_slots")),c.get("slots_bonus")),
		},
		slots_bonus:{label:"Slots bonus",type:INTEGER,default:0,flag:"rp_flag_slots_bonus"},
		pouch_used:{
			reads:["items","items.kind","items.slots_taken","pouch"],
			kept:readNumber,
			formula:c=>lowest([TABLES.pouches.cell(c.get("pouch"),"slots"),sum(c.items("items").filter(($thing)=>same(fieldOf($thing,"kind",""),TABLES.pouches.cell(c.get("pouch"),"holds"))).map(($thing)=>fieldOf($thing,"slots_taken",0)))]),
		},
		slots_used:{
			reads:["items","items.slots_taken","pouch_used"],
			kept:readNumber,
			formula:c=>subtract(sum(c.items("items").map(($thing)=>fieldOf($thing,"slots_taken",0))),c.get("pouch_used")),
		},
		worn_gear:{
			reads:["items","items.item","items.worn"],
			formula:c=>unique(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)&&truth(fieldOf($thing,"item",""))).map(($thing)=>fieldOf($thing,"item",""))),
			text:c=>c.get("worn_gear").map(($item)=>TABLES.catalogue.cell($item,"name")).filter(Boolean).join(", "),
		},
		gear_defense:{
			reads:["items","items.armour","items.worn"],
			kept:readNumber,
			formula:c=>sum(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)).map(($thing)=>fieldOf($thing,"armour",0))),
		},
		gear_special_defense:{
			reads:["items","items.special_armour","items.worn"],
			kept:readNumber,
			formula:c=>sum(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)).map(($thing)=>fieldOf($thing,"special_armour",0))),
		},
		gear_resists:{
			reads:["items","items.resists","items.worn"],
			formula:c=>unique(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)&&truth(fieldOf($thing,"resists",""))).map(($thing)=>fieldOf($thing,"resists",""))),
			text:c=>c.get("gear_resists").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", "),
		},
		gear_ac:{reads:["worn_gear"],formula:c=>sum(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"ac")))},
		gear_accuracy:{reads:["worn_gear"],formula:c=>sum(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"aim")))},
		gear_speed:{reads:["worn_gear"],formula:c=>sum(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"speed")))},
		advantage:{label:"Advantage",type:BOOLEAN,default:false},
		disadvantage:{label:"Disadvantage",type:BOOLEAN,default:false},
		target_marked:{label:"Target marked",type:BOOLEAN,default:false},
		strength:{
			label:"Strength",
			type:INTEGER,
			default:0,
			min:0,
			reads:["as_evolved","constitution_growth","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength_growth","strength_spent","wisdom_growth"],
			follow:c=>add(FUNCTIONS.growth_to_date(c,"strength"),c.get("strength_spent")),
			flag:"rp_flag_strength",
		},
		intelligence:{
			label:"Intelligence",
			type:INTEGER,
			default:0,
			min:0,
			reads:["as_evolved","constitution_growth","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","intelligence_spent","level","strength_growth","wisdom_growth"],
			follow:c=>add(FUNCTIONS.growth_to_date(c,"intelligence"),c.get("intelligence_spent")),
			flag:"rp_flag_intelligence",
		},
		constitution:{
			label:"Constitution",
			type:INTEGER,
			default:0,
			min:0,
			reads:["as_evolved","constitution_growth","constitution_spent","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength_growth","wisdom_growth"],
			follow:c=>add(FUNCTIONS.growth_to_date(c,"constitution"),c.get("constitution_spent")),
			flag:"rp_flag_constitution",
		},
		wisdom:{
			label:"Wisdom",
			type:INTEGER,
			default:0,
			min:0,
			reads:["as_evolved","constitution_growth","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength_growth","wisdom_growth","wisdom_spent"],
			follow:c=>add(FUNCTIONS.growth_to_date(c,"wisdom"),c.get("wisdom_spent")),
			flag:"rp_flag_wisdom",
		},
		dexterity:{
			label:"Dexterity",
			type:INTEGER,
			default:0,
			min:0,
			reads:["as_evolved","constitution_growth","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength_growth","wisdom_growth"],
			follow:c=>add(FUNCTIONS.growth_to_date(c,"dexterity"),c.get("dexterity_spent")),
			flag:"rp_flag_dexterity",
		},
		strength_spent:{label:"Free points in Strength",type:INTEGER,default:0,flag:"rp_flag_strength_spent"},
		intelligence_spent:{label:"Free points in Intelligence",type:INTEGER,default:0,flag:"rp_flag_intelligence_spent"},
		constitution_spent:{label:"Free points in Constitution",type:INTEGER,default:0,flag:"rp_flag_constitution_spent"},
		wisdom_spent:{label:"Free points in Wisdom",type:INTEGER,default:0,flag:"rp_flag_wisdom_spent"},
		dexterity_spent:{label:"Free points in Dexterity",type:INTEGER,default:0,flag:"rp_flag_dexterity_spent"},
		strength_growth:{
			label:"Strength growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"strength"),
			flag:"rp_flag_strength_growth",
		},
		intelligence_growth:{
			label:"Intelligence growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"intelligence"),
			flag:"rp_flag_intelligence_growth",
		},
		constitution_growth:{
			label:"Constitution growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"constitution"),
			flag:"rp_flag_constitution_growth",
		},
		wisdom_growth:{
			label:"Wisdom growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"wisdom"),
			flag:"rp_flag_wisdom_growth",
		},
		dexterity_growth:{
			label:"Dexterity growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"dexterity"),
			flag:"rp_flag_dexterity_growth",
		},
		strength_evolution:{label:"Strength from evolving",type:INTEGER,default:0,flag:"rp_flag_strength_evolution"},
		intelligence_evolution:{label:"Intelligence from evolving",type:INTEGER,default:0,flag:"rp_flag_intelligence_evolution"},
		constitution_evolution:{label:"Constitution from evolving",type:INTEGER,default:0,flag:"rp_flag_constitution_evolution"},
		wisdom_evolution:{label:"Wisdom from evolving",type:INTEGER,default:0,flag:"rp_flag_wisdom_evolution"},
		dexterity_evolution:{label:"Dexterity from evolving",type:INTEGER,default:0,flag:"rp_flag_dexterity_evolution"},
		strength_training:{label:"Strength from training",type:INTEGER,default:0,flag:"rp_flag_strength_training"},
		intelligence_training:{label:"Intelligence from training",type:INTEGER,default:0,flag:"rp_flag_intelligence_training"},
		constitution_training:{label:"Constitution from training",type:INTEGER,default:0,flag:"rp_flag_constitution_training"},
		wisdom_training:{label:"Wisdom from training",type:INTEGER,default:0,flag:"rp_flag_wisdom_training"},
		dexterity_training:{label:"Dexterity from training",type:INTEGER,default:0,flag:"rp_flag_dexterity_training"},
		strength_total:{
			reads:["strength","strength_evolution","strength_training","training_factor"],
			formula:c=>add(add(c.get("strength"),c.get("strength_evolution")),floor(multiply(c.get("strength_training"),c.get("training_factor")))),
		},
		intelligence_total:{
			reads:["intelligence","intelligence_evolution","intelligence_training","training_factor"],
			formula:c=>add(add(c.get("intelligence"),c.get("intelligence_evolution")),floor(multiply(c.get("intelligence_training"),c.get("training_factor")))),
		},
		constitution_total:{
			reads:["constitution","constitution_evolution","constitution_training","training_factor"],
			formula:c=>add(add(c.get("constitution"),c.get("constitution_evolution")),floor(multiply(c.get("constitution_training"),c.get("training_factor")))),
		},
		wisdom_total:{
			reads:["training_factor","wisdom","wisdom_evolution","wisdom_training"],
			formula:c=>add(add(c.get("wisdom"),c.get("wisdom_evolution")),floor(multiply(c.get("wisdom_training"),c.get("training_factor")))),
		},
		dexterity_total:{
			reads:["dexterity","dexterity_evolution","dexterity_training","training_factor"],
			formula:c=>add(add(c.get("dexterity"),c.get("dexterity_evolution")),floor(multiply(c.get("dexterity_training"),c.get("training_factor")))),
		},
		effective_strength:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","starving","strength_total","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("strength_total"),FUNCTIONS.stat_factor(c,"strength"))),
		},
		effective_intelligence:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","intelligence_total","starving","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("intelligence_total"),FUNCTIONS.stat_factor(c,"intelligence"))),
		},
		effective_constitution:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","constitution_total","starving","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("constitution_total"),FUNCTIONS.stat_factor(c,"constitution"))),
		},
		effective_wisdom:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","starving","wisdom_total","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("wisdom_total"),FUNCTIONS.stat_factor(c,"wisdom"))),
		},
		effective_dexterity:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","dexterity_total","paralysis","starving","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(multiply(c.get("dexterity_total"),FUNCTIONS.stat_factor(c,"dexterity")),c.get("paralysis")?divide(1,2):1)),
		},
		rest_hunger:{label:"Resting makes you hungry",type:BOOLEAN,default:false,isSetting:true},
		true_immunities:{label:"Immunities block all damage",type:BOOLEAN,default:false,isSetting:true},
		defence_first:{label:"Defence comes off before multipliers",type:BOOLEAN,default:false,isSetting:true},
		least_damage_percent:{label:"Least damage, in %",type:INTEGER,default:0,min:0,max:100,flag:"rp_flag_least_damage_percent",isSetting:true},
		hp_per_constitution:{label:"HP per Constitution",type:INTEGER,default:3,min:0,flag:"rp_flag_hp_per_constitution",isSetting:true},
		whisper_rolls:{label:"Whisper every card to the GM",type:BOOLEAN,default:false,isSetting:true},
		track_pp:{label:"Track PP",type:BOOLEAN,default:true,isSetting:true},
		extra_moves:{label:"Offer this edition's extra moves",type:BOOLEAN,default:true,isSetting:true},
		rp_when_1:{reads:["character_kind"],formula:c=>among(c.get("character_kind"),["gm"])},
		rp_when_2:{reads:["character_kind"],formula:c=>same(c.get("character_kind"),"pokemon")},
		rp_tint_3:{reads:["type1"],formula:c=>TABLES.types.cell(c.get("type1"),"colour")},
		rp_tint_4:{reads:["type2"],formula:c=>TABLES.types.cell(c.get("type2"),"colour")},
		rp_when_5:{reads:["npc"],formula:c=>c.get("npc")},
		rp_tint_6:{reads:["hp","hp_max"],formula:c=>(compare(c.get("hp"),divide(c.get("hp_max"),4))<=0)?"#d63b3b":"#5cab3c"},
		rp_bar_7:{reads:["hp","hp_max"],formula:c=>clamp(ceil(multiply(divide(c.get("hp"),c.get("hp_max")),40)),0,40)},
		rp_tint_8:{formula:c=>"#4a7fe0"},
		rp_bar_9:{reads:["pp","pp_max"],formula:c=>clamp(ceil(multiply(divide(c.get("pp"),c.get("pp_max")),40)),0,40)},
		rp_when_10:{reads:["npc"],formula:c=>!c.get("npc")},
		rp_bar_11:{reads:["belly","belly_max"],formula:c=>clamp(ceil(multiply(divide(c.get("belly"),c.get("belly_max")),40)),0,40)},
		rp_when_12:{reads:["character_kind","own_types"],formula:c=>same(c.get("character_kind"),"pokemon")&&(!truth(c.get("own_types")))},
		rp_when_13:{reads:["helpless"],formula:c=>truth(c.get("helpless"))},
		rp_words_14:{reads:["helpless"],formula:c=>"You are "+c.get("helpless")+"."},
		rp_when_15:{reads:["starving"],formula:c=>c.get("starving")},
		rp_words_16:{formula:c=>"You are starving: every stat is multiplied by "+digits(divide(1,2))+"."},
		rp_tint_17:{reads:["dungeon_type1"],kinds:["gm"],default:"",formula:c=>TABLES.types.cell(c.get("dungeon_type1"),"colour")},
		rp_when_18:{reads:["dungeon_type1","dungeon_type2"],kinds:["gm"],default:false,formula:c=>truth(otherwise(c.get("dungeon_type1"),()=>c.get("dungeon_type2")))},
		rp_tint_19:{reads:["dungeon_type2"],kinds:["gm"],default:"",formula:c=>TABLES.types.cell(c.get("dungeon_type2"),"colour")},
		rp_when_20:{reads:["dungeon_type2","dungeon_type3"],kinds:["gm"],default:false,formula:c=>truth(otherwise(c.get("dungeon_type2"),()=>c.get("dungeon_type3")))},
		rp_tint_21:{reads:["dungeon_type3"],kinds:["gm"],default:"",formula:c=>TABLES.types.cell(c.get("dungeon_type3"),"colour")},
		rp_tint_22:{reads:["weather"],kinds:["gm"],default:"",formula:c=>TABLES.weathers.cell(c.get("weather"),"colour")},
		rp_words_23:{reads:["weather"],kinds:["gm"],default:"",formula:c=>TABLES.weathers.cell(c.get("weather"),"effect")},
		rp_when_24:{reads:["open_floor"],kinds:["gm"],default:false,formula:c=>truth(c.get("open_floor"))},
		rp_words_25:{
			reads:["floors","floors.depth","floors.title","open_floor"],
			kinds:["gm"],
			default:"",
			formula:c=>nth(c.items("floors").filter(($each)=>same(fieldOf($each,"depth",0),c.get("open_floor"))).map(($each)=>fieldOf($each,"title","")),1,""),
		},
		rp_when_33:{reads:["floors"],kinds:["gm"],default:false,formula:c=>truth(c.items("floors"))},
		rp_when_35:{reads:["character_kind"],formula:c=>among(c.get("character_kind"),["pokemon"])},
		rp_when_36:{reads:["review"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("review"))},
		rp_words_37:{reads:["review"],kinds:["pokemon"],default:"",formula:c=>c.get("review")},
		rp_when_38:{reads:["npc"],kinds:["pokemon"],default:false,formula:c=>!c.get("npc")},
		rp_when_39:{reads:["free_points","own_types"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("own_types"))&&(!same(c.get("free_points"),0))},
		rp_words_40:{reads:["free_points"],kinds:["pokemon"],default:"",formula:c=>"Free points on the Build tab: "+digits(c.get("free_points"))+"."},
		rp_when_41:{reads:["npc"],kinds:["pokemon"],default:false,formula:c=>c.get("npc")},
		rp_when_42:{reads:["swim_speed"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("swim_speed"))},
		rp_when_43:{reads:["fly_speed"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("fly_speed"))},
		rp_words_44:{
			reads:["known_abilities"],
			kinds:["pokemon"],
			default:"",
			formula:c=>c.get("known_abilities").map(($item)=>TABLES.ability_book.cell($item,"name")).filter(Boolean).join(", "),
		},
		rp_when_45:{reads:["fear"],kinds:["pokemon"],default:false,formula:c=>c.get("fear")},
		rp_when_46:{reads:["bonus_used"],kinds:["pokemon"],default:false,formula:c=>c.get("bonus_used")},
		rp_when_47:{reads:["reaction_used"],kinds:["pokemon"],default:false,formula:c=>c.get("reaction_used")},
		rp_when_48:{reads:["full_action_used"],kinds:["pokemon"],default:false,formula:c=>c.get("full_action_used")},
		rp_when_49:{reads:["prone"],kinds:["pokemon"],default:false,formula:c=>c.get("prone")},
		rp_when_60:{
			reads:["gear_resists","own_types","true_immunities"],
			kinds:["pokemon"],
			default:false,
			formula:c=>TABLES.types.ids.map(($kind)=>compare(FUNCTIONS.damage_factor(c,$kind),1)>0).some(truth)&&((((truth(FUNCTIONS.matchup_badge(c,"normal",true))||truth(FUNCTIONS.matchup_badge(c,"fire",true)))||(truth(FUNCTIONS.matchup_badge(c,"water",true))||truth(FUNCTIONS.matchup_badge(c,"electric",true))))||((truth(FUNCTIONS.matchup_badge(c,"grass",true))||truth(FUNCTIONS.matchup_badge(c,"ice",true)))||(truth(FUNCTIONS.matchup_badge(c,"fighting",true))||(truth(FUNCTIONS.matchup_badge(c,"poison",true))||truth(FUNCTIONS.matchup_badge(c,"ground",true))))))||(((truth(FUNCTIONS.matchup_badge(c,"flying",true))||truth(FUNCTIONS.matchup_badge(c,"psychic",true)))||(truth(FUNCTIONS.matchup_badge(c,"bug",true))||truth(FUNCTIONS.matchup_badge(c,"rock",true))))||((truth(FUNCTIONS.matchup_badge(c,"ghost",true))||truth(FUNCTIONS.matchup_badge(c,"dragon",true)))||(truth(FUNCTIONS.matchup_badge(c,"dark",true))||(truth(FUNCTIONS.matchup_badge(c,"steel",true))||truth(FUNCTIONS.matchup_badge(c,"fairy",true))))))),
		},
		rp_words_61:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"normal",true)},
		rp_tint_62:{kinds:["pokemon"],default:"",formula:c=>"#9a9a72"},
		rp_words_63:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"fire",true)},
		rp_tint_64:{kinds:["pokemon"],default:"",formula:c=>"#e8682c"},
		rp_words_65:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"water",true)},
		rp_tint_66:{kinds:["pokemon"],default:"",formula:c=>"#4a7fe0"},
		rp_words_67:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"electric",true)},
		rp_tint_68:{kinds:["pokemon"],default:"",formula:c=>"#f2c623"},
		rp_words_69:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"grass",true)},
		rp_tint_70:{kinds:["pokemon"],default:"",formula:c=>"#5cab3c"},
		rp_words_71:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"ice",true)},
		rp_tint_72:{kinds:["pokemon"],default:"",formula:c=>"#7fd0d4"},
		rp_words_73:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"fighting",true)},
		rp_tint_74:{kinds:["pokemon"],default:"",formula:c=>"#b8322a"},
		rp_words_75:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"poison",true)},
		rp_tint_76:{kinds:["pokemon"],default:"",formula:c=>"#96409a"},
		rp_words_77:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"ground",true)},
		rp_tint_78:{kinds:["pokemon"],default:"",formula:c=>"#d2ae55"},
		rp_words_79:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"flying",true)},
		rp_tint_80:{kinds:["pokemon"],default:"",formula:c=>"#9c8ce8"},
		rp_words_81:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"psychic",true)},
		rp_tint_82:{kinds:["pokemon"],default:"",formula:c=>"#ee5586"},
		rp_words_83:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"bug",true)},
		rp_tint_84:{kinds:["pokemon"],default:"",formula:c=>"#9aab20"},
		rp_words_85:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"rock",true)},
		rp_tint_86:{kinds:["pokemon"],default:"",formula:c=>"#a8923a"},
		rp_words_87:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"ghost",true)},
		rp_tint_88:{kinds:["pokemon"],default:"",formula:c=>"#665292"},
		rp_words_89:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"dragon",true)},
		rp_tint_90:{kinds:["pokemon"],default:"",formula:c=>"#5f3fe0"},
		rp_words_91:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"dark",true)},
		rp_tint_92:{kinds:["pokemon"],default:"",formula:c=>"#5f4c40"},
		rp_words_93:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"steel",true)},
		rp_tint_94:{kinds:["pokemon"],default:"",formula:c=>"#a2a6bc"},
		rp_words_95:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"fairy",true)},
		rp_tint_96:{kinds:["pokemon"],default:"",formula:c=>"#e892b8"},
		rp_when_97:{
			reads:["gear_resists","own_types","true_immunities"],
			kinds:["pokemon"],
			default:false,
			formula:c=>TABLES.types.ids.map(($kind)=>compare(FUNCTIONS.damage_factor(c,$kind),1)<0).some(truth)&&((((truth(FUNCTIONS.matchup_badge(c,"normal",false))||truth(FUNCTIONS.matchup_badge(c,"fire",false)))||(truth(FUNCTIONS.matchup_badge(c,"water",false))||truth(FUNCTIONS.matchup_badge(c,"electric",false))))||((truth(FUNCTIONS.matchup_badge(c,"grass",false))||truth(FUNCTIONS.matchup_badge(c,"ice",false)))||(truth(FUNCTIONS.matchup_badge(c,"fighting",false))||(truth(FUNCTIONS.matchup_badge(c,"poison",false))||truth(FUNCTIONS.matchup_badge(c,"ground",false))))))||(((truth(FUNCTIONS.matchup_badge(c,"flying",false))||truth(FUNCTIONS.matchup_badge(c,"psychic",false)))||(truth(FUNCTIONS.matchup_badge(c,"bug",false))||truth(FUNCTIONS.matchup_badge(c,"rock",false))))||((truth(FUNCTIONS.matchup_badge(c,"ghost",false))||truth(FUNCTIONS.matchup_badge(c,"dragon",false)))||(truth(FUNCTIONS.matchup_badge(c,"dark",false))||(truth(FUNCTIONS.matchup_badge(c,"steel",false))||truth(FUNCTIONS.matchup_badge(c,"fairy",false))))))),
		},
		rp_words_98:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"normal",false)},
		rp_words_99:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"fire",false)},
		rp_words_100:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"water",false)},
		rp_words_101:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"electric",false)},
		rp_words_102:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"grass",false)},
		rp_words_103:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"ice",false)},
		rp_words_104:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"fighting",false)},
		rp_words_105:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"poison",false)},
		rp_words_106:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"ground",false)},
		rp_words_107:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"flying",false)},
		rp_words_108:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"psychic",false)},
		rp_words_109:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"bug",false)},
		rp_words_110:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"rock",false)},
		rp_words_111:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"ghost",false)},
		rp_words_112:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"dragon",false)},
		rp_words_113:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"dark",false)},
		rp_words_114:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"steel",false)},
		rp_words_115:{reads:["gear_resists","own_types","true_immunities"],kinds:["pokemon"],default:"",formula:c=>FUNCTIONS.matchup_badge(c,"fairy",false)},
		rp_when_116:{reads:["known_abilities"],kinds:["pokemon"],default:false,formula:c=>FUNCTIONS.has(c,"ice_shield")},
		rp_when_117:{reads:["known_abilities"],kinds:["pokemon"],default:false,formula:c=>FUNCTIONS.has(c,"immaterial")},
		rp_tint_118:{kinds:["pokemon"],default:"",formula:c=>"#8a8a8a"},
		rp_tint_119:{kinds:["pokemon"],default:"",formula:c=>"#93a41c"},
		rp_tint_120:{kinds:["pokemon"],default:"",formula:c=>"#d63b3b"},
		rp_when_121:{reads:["biped","prone"],kinds:["pokemon"],default:false,formula:c=>c.get("biped")||c.get("prone")},
		rp_when_122:{reads:["paralysis"],kinds:["pokemon"],default:false,formula:c=>c.get("paralysis")},
		rp_when_123:{
			reads:["ailments","bleed","blur","burn","burn_damage","fear","flinch","freeze","marked","paralysis","poison","poison_damage","rage","stun"],
			kinds:["pokemon"],
			default:false,
			formula:c=>((truth(c.get("ailments"))||truth(c.get("burn_damage")))||truth(c.get("poison_damage")))&&(((c.get("burn")||(c.get("paralysis")||c.get("stun")))||(c.get("poison")||(c.get("bleed")||c.get("marked"))))||((c.get("fear")||(c.get("rage")||c.get("blur")))||((c.get("flinch")||(c.get("burn")||truth(c.get("burn_damage"))))||((c.get("poison")||truth(c.get("poison_damage")))||c.get("freeze"))))),
		},
		rp_when_124:{reads:["burn"],kinds:["pokemon"],default:false,formula:c=>c.get("burn")},
		rp_when_125:{reads:["stun"],kinds:["pokemon"],default:false,formula:c=>c.get("stun")},
		rp_when_126:{reads:["poison"],kinds:["pokemon"],default:false,formula:c=>c.get("poison")},
		rp_when_127:{reads:["bleed"],kinds:["pokemon"],default:false,formula:c=>c.get("bleed")},
		rp_when_128:{reads:["marked"],kinds:["pokemon"],default:false,formula:c=>c.get("marked")},
		rp_when_129:{reads:["rage"],kinds:["pokemon"],default:false,formula:c=>c.get("rage")},
		rp_when_130:{reads:["blur"],kinds:["pokemon"],default:false,formula:c=>c.get("blur")},
		rp_when_131:{reads:["flinch"],kinds:["pokemon"],default:false,formula:c=>c.get("flinch")},
		rp_when_132:{reads:["burn","burn_damage"],kinds:["pokemon"],default:false,formula:c=>c.get("burn")||truth(c.get("burn_damage"))},
		rp_when_133:{reads:["poison","poison_damage"],kinds:["pokemon"],default:false,formula:c=>c.get("poison")||truth(c.get("poison_damage"))},
		rp_when_134:{reads:["freeze"],kinds:["pokemon"],default:false,formula:c=>c.get("freeze")},
		rp_when_135:{reads:["lacks_amount"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("lacks_amount"))},
		rp_words_136:{
			reads:["lacks_amount"],
			kinds:["pokemon"],
			default:"",
			formula:c=>"Type the damage that "+c.get("lacks_amount").map(($item)=>TABLES.conditions.cell($item,"name")).filter(Boolean).join(" and ")+" should deal each turn.",
		},
		rp_words_137:{
			reads:["ailments"],
			kinds:["pokemon"],
			default:"",
			formula:c=>c.get("ailments").map(($each)=>TABLES.conditions.cell($each,"name")+": "+TABLES.conditions.cell($each,"effect")).filter(Boolean).join(" "),
		},
		rp_when_138:{reads:["buffs","npc"],kinds:["pokemon"],default:false,formula:c=>(!c.get("npc"))||truth(c.items("buffs"))},
		rp_words_140:{
			reads:["throw_range"],
			kinds:["pokemon"],
			default:"",
			formula:c=>"Wield and throw items on the Bag and travel tab. You throw "+digits(c.get("throw_range"))+" squares.",
		},
		rp_when_141:{reads:["free_points"],kinds:["pokemon"],default:false,formula:c=>compare(c.get("free_points"),0)>0},
		rp_when_142:{
			reads:["as_evolved","constitution_growth","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength","strength_growth","wisdom_growth"],
			kinds:["pokemon"],
			default:false,
			formula:c=>compare(c.get("strength"),FUNCTIONS.growth_to_date(c,"strength"))>0,
		},
		rp_when_143:{
			reads:["as_evolved","constitution_growth","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","level","strength_growth","wisdom_growth"],
			kinds:["pokemon"],
			default:false,
			formula:c=>compare(c.get("intelligence"),FUNCTIONS.growth_to_date(c,"intelligence"))>0,
		},
		rp_when_144:{
			reads:["as_evolved","constitution","constitution_growth","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength_growth","wisdom_growth"],
			kinds:["pokemon"],
			default:false,
			formula:c=>compare(c.get("constitution"),FUNCTIONS.growth_to_date(c,"constitution"))>0,
		},
		rp_when_145:{
			reads:["as_evolved","constitution_growth","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength_growth","wisdom","wisdom_growth"],
			kinds:["pokemon"],
			default:false,
			formula:c=>compare(c.get("wisdom"),FUNCTIONS.growth_to_date(c,"wisdom"))>0,
		},
		rp_when_146:{
			reads:["as_evolved","constitution_growth","dexterity","dexterity_growth","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_growth","level","strength_growth","wisdom_growth"],
			kinds:["pokemon"],
			default:false,
			formula:c=>compare(c.get("dexterity"),FUNCTIONS.growth_to_date(c,"dexterity"))>0,
		},
		rp_words_147:{
			reads:["free_points"],
			kinds:["pokemon"],
			default:"",
			formula:c=>"You have "+digits(c.get("free_points"))+" free point"+((compare(c.get("free_points"),1)>0)?"s":"")+" to spend.",
		},
		rp_when_148:{reads:["under_growth"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("under_growth"))},
		rp_when_149:{reads:["as_evolved","former_forms"],kinds:["pokemon"],default:false,formula:c=>c.get("as_evolved")&&truth(c.items("former_forms"))},
		rp_when_152:{reads:["typed_stats"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("typed_stats"))},
		rp_words_153:{
			reads:["typed_stats"],
			kinds:["pokemon"],
			default:"",
			formula:c=>"Typed by hand: "+c.get("typed_stats").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", ")+". Such a stat ignores a typed level or another species until you clear its box, press its +1 or \u22121, or level up.",
		},
		rp_words_154:{reads:["pack_warning"],kinds:["pokemon"],default:"",formula:c=>c.get("pack_warning")},
		rp_when_163:{reads:["fly_speed","swim_speed"],kinds:["pokemon"],default:false,formula:c=>truth(c.get("swim_speed"))||truth(c.get("fly_speed"))},
		rp_when_164:{reads:["slots","slots_used"],kinds:["pokemon"],default:false,formula:c=>compare(c.get("slots_used"),c.get("slots"))<=0},
		rp_words_165:{
			reads:["pouch","pouch_used","slots","slots_used"],
			kinds:["pokemon"],
			default:"",
			formula:c=>digits(c.get("slots_used"))+" of "+digits(c.get("slots"))+" slots used"+(truth(c.get("pouch"))?("; "+digits(c.get("pouch_used"))+" of "+digits(TABLES.pouches.cell(c.get("pouch"),"slots"))+" in the pouch"):"")+".",
		},
		rp_when_166:{reads:["slots","slots_used"],kinds:["pokemon"],default:false,formula:c=>compare(c.get("slots_used"),c.get("slots"))>0},
		rp_words_167:{
			reads:["slots","slots_used"],
			kinds:["pokemon"],
			default:"",
			formula:c=>"Overfull: "+digits(c.get("slots_used"))+" of "+digits(c.get("slots"))+" slots used.",
		},
		rp_tint_188:{reads:["weather"],kinds:["pokemon"],default:"",formula:c=>TABLES.weathers.cell(c.get("weather"),"colour")},
		rp_words_189:{reads:["weather"],kinds:["pokemon"],default:"",formula:c=>TABLES.weathers.cell(c.get("weather"),"effect")},
		rp_when_190:{reads:["character_kind","npc"],formula:c=>among(c.get("character_kind"),["pokemon"])&&(!c.get("npc"))},
		rp_when_191:{reads:["hp"],formula:c=>compare(c.get("hp"),0)<=0},
		take_damage_amount:{type:INTEGER,default:0,min:0,flag:"rp_flag_take_damage_amount",isInput:true},
		take_damage_type:{type:CHOICE,default:"",table:TABLES.types,optional:true,flag:"rp_flag_take_damage_type",isInput:true},
		take_damage_category:{type:CHOICE,default:"physical",table:TABLES["the options of category"],flag:"rp_flag_take_damage_category",isInput:true},
		take_damage_multi_hit:{type:BOOLEAN,default:false,isInput:true},
		afflict_condition:{type:CHOICE,default:"burn",table:TABLES.conditions,flag:"rp_flag_afflict_condition",isInput:true},
		afflict_amount:{type:INTEGER,default:0,min:0,flag:"rp_flag_afflict_amount",isInput:true},
		afflict_tier:{type:CHOICE,default:"normal",table:TABLES.tiers,flag:"rp_flag_afflict_tier",isInput:true},
	},
	lists:{
		floors:{
			label:"Floors",
			kinds:["gm"],
			ordered:true,
			fields:{
				title:{label:"Floor",type:TEXT,default:"",own:["floors.depth"],follow:(c,$row)=>"Floor "+digits($row.get("depth"))},
				depth:{label:"Depth",type:INTEGER,default:1,min:1,flag:"rp_flag_depth"},
				floor_weather:{label:"Weather",type:CHOICE,default:"clear",table:TABLES.weathers,flag:"rp_flag_floor_weather"},
				floor_money:{label:"Pok\u00e9Bucks",type:INTEGER,default:0,min:0,flag:"rp_flag_floor_money"},
				remarks:{label:"Notes",type:TEXT,default:""},
				rp_tint_34:{own:["floors.floor_weather"],formula:(c,$row)=>TABLES.weathers.cell($row.get("floor_weather"),"colour")},
			},
		},
		foes:{
			label:"Wild Pok\u00e9mon",
			kinds:["gm"],
			ordered:true,
			fields:{
				title:{label:"Foe",type:TEXT,default:"",own:["foes.foe_species"],follow:(c,$row)=>TABLES.pokedex.cell($row.get("foe_species"),"name")},
				depth:{label:"Floor",type:INTEGER,default:0,reads:["open_floor"],follow:(c,$row)=>c.get("open_floor"),flag:"rp_flag_depth"},
				foe_species:{label:"Species",type:CHOICE,default:"",table:TABLES.pokedex,optional:true,flag:"rp_flag_foe_species"},
				foe_level:{label:"Level",type:INTEGER,default:1,min:1,flag:"rp_flag_foe_level"},
				number:{label:"How many",type:INTEGER,default:1,min:0,flag:"rp_flag_number"},
				role:{label:"Role",type:CHOICE,default:"roaming",table:TABLES.roles,flag:"rp_flag_role"},
				rp_when_26:{reads:["open_floor"],own:["foes.depth"],formula:(c,$row)=>same($row.get("depth"),c.get("open_floor"))},
				rp_tint_27:{own:["foes.role"],formula:(c,$row)=>TABLES.roles.cell($row.get("role"),"colour")},
			},
		},
		finds:{
			label:"Loot",
			kinds:["gm"],
			ordered:true,
			fields:{
				title:{label:"Item",type:TEXT,default:"",own:["finds.find"],follow:(c,$row)=>TABLES.catalogue.cell($row.get("find"),"name")},
				depth:{label:"Floor",type:INTEGER,default:0,reads:["open_floor"],follow:(c,$row)=>c.get("open_floor"),flag:"rp_flag_depth"},
				find:{label:"From the book",type:CHOICE,default:"oran_berry",table:TABLES.catalogue,flag:"rp_flag_find"},
				unidentified:{label:"Unidentified",type:BOOLEAN,default:false,own:["finds.find"],follow:(c,$row)=>same(TABLES.catalogue.cell($row.get("find"),"kind"),"seed")},
				taken:{label:"Taken",type:BOOLEAN,default:false},
				rp_when_28:{own:["finds.find"],formula:(c,$row)=>same(TABLES.catalogue.cell($row.get("find"),"kind"),"seed")},
				rp_words_29:{own:["finds.find"],formula:(c,$row)=>FUNCTIONS.item_summary(c,$row.get("find"))},
				rp_when_30:{reads:["open_floor"],own:["finds.depth"],formula:(c,$row)=>same($row.get("depth"),c.get("open_floor"))},
			},
		},
		traps:{
			label:"Traps",
			kinds:["gm"],
			ordered:true,
			fields:{
				title:{label:"Trap",type:TEXT,default:"",own:["traps.trap"],follow:(c,$row)=>TABLES.trap_book.cell($row.get("trap"),"name")},
				depth:{label:"Floor",type:INTEGER,default:0,reads:["open_floor"],follow:(c,$row)=>c.get("open_floor"),flag:"rp_flag_depth"},
				trap:{label:"From the book",type:CHOICE,default:"chestnut_trap",table:TABLES.trap_book,flag:"rp_flag_trap"},
				harm:{label:"Damage",type:INTEGER,default:0,min:0,flag:"rp_flag_harm"},
				rp_words_31:{own:["traps.trap"],formula:(c,$row)=>TABLES.trap_book.cell($row.get("trap"),"effect")},
				rp_when_32:{reads:["open_floor"],own:["traps.depth"],formula:(c,$row)=>same($row.get("depth"),c.get("open_floor"))},
			},
		},
		abilities:{
			label:"Abilities",
			ordered:true,
			fill:{
				field:"ability",
				reads:["type1","type2"],
				run:(c)=>fillList(c,"abilities","ability",TABLES.types.cell(c.get("type1"),"abilities").concat(TABLES.types.cell(c.get("type2"),"abilities"))),
			},
			fields:{
				name:{label:"Ability",type:TEXT,default:"",own:["abilities.ability"],follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"name")},
				ability:{label:"From the book",type:CHOICE,default:"",table:TABLES.ability_book,optional:true,flag:"rp_flag_ability"},
				rank:{label:"Level",type:INTEGER,default:1,min:1,flag:"rp_flag_rank"},
				use:{
					label:"Use",
					type:CHOICE,
					default:"passive",
					table:TABLES.ability_uses,
					own:["abilities.ability"],
					follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"use"),
					flag:"rp_flag_use",
				},
				effect:{label:"Effect",type:TEXT,default:"",own:["abilities.ability"],follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"effect")},
				inflicts:{
					label:"Inflicts",
					type:CHOICE,
					default:"",
					table:TABLES.conditions,
					optional:true,
					own:["abilities.ability"],
					follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"inflicts"),
					flag:"rp_flag_inflicts",
				},
				tier:{
					label:"Tier",
					type:CHOICE,
					default:"lesser",
					table:TABLES.tiers,
					own:["abilities.ability"],
					follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"tier"),
					flag:"rp_flag_tier",
				},
				granted:{label:"Allowed by the GM",type:BOOLEAN,default:false},
				barred:{
					reads:["own_types","species"],
					own:["abilities.ability","abilities.granted"],
					formula:(c,$row)=>(!$row.get("granted"))&&(!FUNCTIONS.may_learn(c,$row.get("ability"))),
				},
				rp_when_155:{
					own:["abilities.ability","abilities.inflicts"],
					formula:(c,$row)=>truth((truth($row.get("inflicts"))||TABLES.ability_book.cell($row.get("ability"),"cures_own_moves"))?1:0),
				},
				rp_words_156:{
					own:["abilities.ability","abilities.rank","abilities.use"],
					formula:(c,$row)=>TABLES.ability_uses.cell($row.get("use"),"name")+(((compare(TABLES.ability_book.cell($row.get("ability"),"top_level"),1)>0)||(compare($row.get("rank"),1)>0))?(" \u00b7 level "+digits($row.get("rank"))):""),
				},
				rp_when_157:{
					own:["abilities.ability","abilities.rank"],
					formula:(c,$row)=>truth($row.get("ability"))&&(compare($row.get("rank"),TABLES.ability_book.cell($row.get("ability"),"top_level"))>0),
				},
				rp_words_158:{own:["abilities.ability"],formula:(c,$row)=>"The top level is "+digits(TABLES.ability_book.cell($row.get("ability"),"top_level"))+"."},
				rp_when_159:{own:["abilities.barred"],formula:(c,$row)=>$row.get("barred")},
				rp_words_160:{
					own:["abilities.ability"],
					formula:(c,$row)=>"Only for "+otherwise(TABLES.ability_book.cell($row.get("ability"),"learners"),()=>"the types that are born with it")+".",
				},
				rp_when_161:{own:["abilities.inflicts"],formula:(c,$row)=>truth($row.get("inflicts"))},
				rp_when_162:{reads:["own_types","species"],own:["abilities.ability"],formula:(c,$row)=>!FUNCTIONS.may_learn(c,$row.get("ability"))},
			},
		},
		former_forms:{
			label:"Former forms",
			ordered:true,
			fields:{
				name:{label:"Name",type:TEXT,default:""},
				after_level:{label:"After level",type:INTEGER,default:0,flag:"rp_flag_after_level"},
				last_level:{label:"Up to level",type:INTEGER,default:0,min:0,flag:"rp_flag_last_level"},
				strength_past_growth:{label:"Strength past growth",type:INTEGER,default:0,flag:"rp_flag_strength_past_growth"},
				intelligence_past_growth:{label:"Intelligence past growth",type:INTEGER,default:0,flag:"rp_flag_intelligence_past_growth"},
				constitution_past_growth:{label:"Constitution past growth",type:INTEGER,default:0,flag:"rp_flag_constitution_past_growth"},
				wisdom_past_growth:{label:"Wisdom past growth",type:INTEGER,default:0,flag:"rp_flag_wisdom_past_growth"},
				dexterity_past_growth:{label:"Dexterity past growth",type:INTEGER,default:0,flag:"rp_flag_dexterity_past_growth"},
				rp_words_150:{own:["former_forms.name"],formula:(c,$row)=>"Grew as "+$row.get("name")},
				rp_when_151:{
					reads:["former_forms","former_forms.after_level"],
					own:["former_forms.after_level"],
					formula:(c,$row)=>same($row.get("after_level"),highest(c.items("former_forms").map(($form)=>fieldOf($form,"after_level",0)))),
				},
			},
		},
		notes:{label:"Notes",fields:{title:{label:"Title",type:TEXT,default:""},note:{label:"Note",type:TEXT,default:""}}},
		items:{
			label:"Items",
			ordered:true,
			fields:{
				name:{
					label:"Item",
					type:TEXT,
					default:"",
					own:["items.item","items.unknown"],
					follow:(c,$row)=>$row.get("unknown")?"Unidentified seed":TABLES.catalogue.cell($row.get("item"),"name"),
				},
				item:{label:"From the book",type:CHOICE,default:"",table:TABLES.catalogue,optional:true,flag:"rp_flag_item"},
				kind:{
					label:"Kind",
					type:CHOICE,
					default:"berry",
					table:TABLES.item_kinds,
					own:["items.item"],
					follow:(c,$row)=>otherwise(TABLES.catalogue.cell($row.get("item"),"kind"),()=>"other"),
					flag:"rp_flag_kind",
				},
				count:{label:"Count",type:INTEGER,default:1,min:0,flag:"rp_flag_count"},
				equipped:{label:"Equipped",type:BOOLEAN,default:false},
				size:{label:"Slots each",type:INTEGER,default:1,min:0,flag:"rp_flag_size"},
				variation:{label:"Variation",type:CHOICE,default:"",table:TABLES.orb_variations,optional:true,flag:"rp_flag_variation"},
				unidentified:{label:"Unidentified",type:BOOLEAN,default:false},
				filling:{
					label:"Belly",
					type:NUMBER,
					default:0,
					min:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"belly"),
					flag:"rp_flag_filling",
				},
				eaten:{label:"Belly eaten so far",type:NUMBER,default:0,min:0,flag:"rp_flag_eaten"},
				eaten_from:{label:"Last bitten as",type:CHOICE,default:"",table:TABLES.catalogue,optional:true,flag:"rp_flag_eaten_from"},
				heals_hp:{
					label:"Restores HP",
					type:INTEGER,
					default:0,
					min:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"hp"),
					flag:"rp_flag_heals_hp",
				},
				heals_pp:{
					label:"Restores PP",
					type:INTEGER,
					default:0,
					min:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"pp"),
					flag:"rp_flag_heals_pp",
				},
				dice:{label:"Throw dice",type:DICE,default:"",own:["items.item"],follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"dice"),flag:"rp_flag_dice"},
				strength_share:{
					label:"\u00d7 Str",
					type:NUMBER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"strength_share"),
					flag:"rp_flag_strength_share",
				},
				throw_type:{
					label:"Damage type",
					type:CHOICE,
					default:"",
					table:TABLES.types,
					optional:true,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"type"),
					flag:"rp_flag_throw_type",
				},
				throw_accuracy:{
					label:"Accuracy",
					type:INTEGER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"accuracy"),
					flag:"rp_flag_throw_accuracy",
				},
				wear:{
					label:"When thrown",
					type:CHOICE,
					default:"breaks",
					table:TABLES.wear_and_tear,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"wear"),
					flag:"rp_flag_wear",
				},
				armour:{
					label:"Defence",
					type:INTEGER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"defense"),
					flag:"rp_flag_armour",
				},
				special_armour:{
					label:"Special defence",
					type:INTEGER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"special_defense"),
					flag:"rp_flag_special_armour",
				},
				resists:{
					label:"Resists",
					type:CHOICE,
					default:"",
					table:TABLES.types,
					optional:true,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"resists"),
					flag:"rp_flag_resists",
				},
				effect:{
					label:"Effect",
					type:TEXT,
					default:"",
					own:["items.item","items.unknown"],
					follow:(c,$row)=>$row.get("unknown")?"":TABLES.catalogue.cell($row.get("item"),"effect"),
				},
				unknown:{own:["items.kind","items.unidentified"],formula:(c,$row)=>$row.get("unidentified")&&same($row.get("kind"),"seed")},
				called:{
					own:["items.form","items.name","items.unknown"],
					formula:(c,$row)=>$row.get("unknown")?"Unidentified seed":[TABLES.orb_variations.cell($row.get("form"),"name"),otherwise($row.get("name"),()=>"Item")].filter(Boolean).join(" "),
				},
				form:{own:["items.kind","items.variation"],formula:(c,$row)=>same($row.get("kind"),"orb")?$row.get("variation"):""},
				same_food:{own:["items.eaten_from","items.item"],formula:(c,$row)=>(!truth($row.get("eaten_from")))||same($row.get("eaten_from"),$row.get("item"))},
				belly_left:{
					own:["items.eaten","items.filling","items.same_food"],
					formula:(c,$row)=>subtract($row.get("filling"),($row.get("same_food")&&(compare($row.get("eaten"),$row.get("filling"))<0))?$row.get("eaten"):0),
				},
				put_on:{
					own:["items.count","items.equipped","items.kind"],
					formula:(c,$row)=>($row.get("equipped")&&(compare($row.get("count"),0)>0))&&TABLES.item_kinds.cell($row.get("kind"),"wearable"),
				},
				worn:{
					reads:["items","items.item","items.kind","items.name","items.put_on"],
					own:["items.item","items.kind","items.name","items.put_on"],
					formula:(c,$row)=>$row.get("put_on")&&same($row,nth(c.items("items").filter(($other)=>fieldOf($other,"put_on",false)&&((same($other,$row)||(same($row.get("kind"),"armour")&&same(fieldOf($other,"kind",""),"armour")))||(same(fieldOf($other,"item",""),$row.get("item"))&&(truth($row.get("item"))||((!same($row.get("name"),""))&&same(fieldOf($other,"name",""),$row.get("name"))))))),1,null)),
				},
				slots_taken:{own:["items.count","items.size","items.worn"],formula:(c,$row)=>multiply($row.get("size"),subtract($row.get("count"),$row.get("worn")?1:0))},
				rp_when_168:{own:["items.unknown"],formula:(c,$row)=>!$row.get("unknown")},
				rp_when_169:{own:["items.unknown"],formula:(c,$row)=>$row.get("unknown")},
				rp_words_170:{own:["items.called"],formula:(c,$row)=>$row.get("called")},
				rp_when_171:{
					own:["items.item","items.name","items.unknown"],
					formula:(c,$row)=>(!$row.get("unknown"))&&((!truth($row.get("item")))||(!same($row.get("name"),TABLES.catalogue.cell($row.get("item"),"name")))),
				},
				rp_when_172:{own:["items.kind"],formula:(c,$row)=>TABLES.item_kinds.cell($row.get("kind"),"wearable")},
				rp_when_173:{own:["items.kind"],formula:(c,$row)=>(!TABLES.item_kinds.cell($row.get("kind"),"wearable"))&&(!same($row.get("kind"),"throwable"))},
				rp_when_174:{
					own:["items.form","items.item","items.kind"],
					formula:(c,$row)=>truth(((TABLES.item_kinds.cell($row.get("kind"),"swallowed")||same($row.get("kind"),"other"))||(((same($row.get("kind"),"orb")&&(!truth($row.get("form"))))&&(!truth(TABLES.catalogue.cell($row.get("item"),"weather"))))&&(!TABLES.catalogue.cell($row.get("item"),"gm_rules"))))?1:0),
				},
				rp_when_175:{
					own:["items.belly_left","items.filling","items.unknown"],
					formula:(c,$row)=>(!$row.get("unknown"))&&((compare($row.get("filling"),1)>0)||(compare($row.get("belly_left"),$row.get("filling"))<0)),
				},
				rp_when_176:{
					own:["items.dice","items.kind"],
					formula:(c,$row)=>(TABLES.item_kinds.cell($row.get("kind"),"swallowed")||among($row.get("kind"),["throwable","other"]))||(!same($row.get("dice"),"")),
				},
				rp_when_177:{own:["items.put_on","items.worn"],formula:(c,$row)=>$row.get("put_on")&&(!$row.get("worn"))},
				rp_words_178:{own:["items.kind"],formula:(c,$row)=>"Does not count: you wear "+(same($row.get("kind"),"armour")?"another suit":"one already")+"."},
				rp_words_179:{
					reads:["effective_strength","physical_accuracy"],
					own:["items.belly_left","items.dice","items.effect","items.filling","items.form","items.kind","items.strength_share","items.throw_accuracy","items.throw_type","items.wear"],
					formula:(c,$row)=>(compare($row.get("belly_left"),$row.get("filling"))<0)?(digits($row.get("belly_left"))+" Belly left in one."):[same($row.get("kind"),"throwable")?[signed(add(c.get("physical_accuracy"),$row.get("throw_accuracy")))+" to hit",[[$row.get("dice"),(!same($row.get("strength_share"),0))?digits(multiply($row.get("strength_share"),c.get("effective_strength"))):""].filter(Boolean).join(" + "),TABLES.types.cell($row.get("throw_type"),"name")].filter(Boolean).join(" "),TABLES.wear_and_tear.cell($row.get("wear"),"name")].filter(Boolean).join(" \u00b7 "):"",$row.get("effect"),TABLES.orb_variations.cell($row.get("form"),"effect")].filter(Boolean).join(" "),
				},
				rp_when_180:{own:["items.kind"],formula:(c,$row)=>same($row.get("kind"),"orb")},
				rp_when_181:{own:["items.kind"],formula:(c,$row)=>same($row.get("kind"),"seed")},
				rp_when_182:{own:["items.item"],formula:(c,$row)=>truth($row.get("item"))},
				rp_when_183:{
					reads:["known_abilities"],
					own:["items.kind","items.unknown"],
					formula:(c,$row)=>(FUNCTIONS.has(c,"fae_dust")&&(!$row.get("unknown")))&&among($row.get("kind"),["berry","seed","food"]),
				},
				rp_when_184:{
					own:["items.kind","items.unknown"],
					formula:(c,$row)=>((!$row.get("unknown"))&&(!TABLES.item_kinds.cell($row.get("kind"),"wearable")))&&(!same($row.get("kind"),"throwable")),
				},
				rp_when_185:{own:["items.same_food"],formula:(c,$row)=>$row.get("same_food")},
				rp_when_186:{own:["items.kind","items.unknown"],formula:(c,$row)=>(!$row.get("unknown"))&&(!TABLES.item_kinds.cell($row.get("kind"),"wearable"))},
				rp_tint_187:{own:["items.kind"],formula:(c,$row)=>TABLES.item_kinds.cell($row.get("kind"),"colour")},
			},
		},
		moves:{
			label:"Moves",
			ordered:true,
			fill:{
				field:"move",
				reads:["type1","type2","worn_gear"],
				run:(c)=>fillList(c,"moves","move",["melee",TABLES.types.cell(c.get("type1"),"move"),TABLES.types.cell(c.get("type2"),"move")].concat(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"move")))),
			},
			fields:{
				name:{label:"Move",type:TEXT,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"name")},
				move:{label:"From the book",type:CHOICE,default:"",table:TABLES.move_book,optional:true,flag:"rp_flag_move"},
				tier:{
					label:"Tier",
					type:CHOICE,
					default:"lesser",
					table:TABLES.tiers,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"tier"),
					flag:"rp_flag_tier",
				},
				move_type:{
					label:"Type",
					type:CHOICE,
					default:"",
					table:TABLES.types,
					optional:true,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"type"),
					flag:"rp_flag_move_type",
				},
				category:{
					label:"Category",
					type:CHOICE,
					default:"physical",
					table:TABLES.categories,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"category"),
					flag:"rp_flag_category",
				},
				pp_cost:{
					label:"PP",
					type:INTEGER,
					default:0,
					min:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"pp_cost"),
					flag:"rp_flag_pp_cost",
				},
				hp_cost:{
					label:"HP cost",
					type:INTEGER,
					default:0,
					min:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"hp_cost"),
					unstored:"0",
					flag:"rp_flag_hp_cost",
				},
				timing:{
					label:"Used as",
					type:CHOICE,
					default:"action",
					table:TABLES.timings,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"timing"),
					flag:"rp_flag_timing",
				},
				range:{label:"Range",type:TEXT,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"range")},
				reach:{
					label:"Reach",
					type:CHOICE,
					default:"one",
					table:TABLES.reaches,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"reach"),
					flag:"rp_flag_reach",
				},
				inflicts:{
					label:"Inflicts",
					type:CHOICE,
					default:"",
					table:TABLES.conditions,
					optional:true,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"inflicts"),
					flag:"rp_flag_inflicts",
				},
				chance:{
					label:"Chance %",
					type:INTEGER,
					default:0,
					min:0,
					max:100,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"chance"),
					flag:"rp_flag_chance",
				},
				lingers:{
					label:"Each turn %",
					type:INTEGER,
					default:0,
					min:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"lingers"),
					flag:"rp_flag_lingers",
				},
				hits:{
					label:"Hits",
					type:INTEGER,
					default:1,
					min:1,
					max:10,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"hits"),
					flag:"rp_flag_hits",
				},
				heals:{label:"Heals",type:BOOLEAN,default:false,own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"heals")},
				drains:{
					label:"Drains %",
					type:INTEGER,
					default:0,
					min:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"drains"),
					flag:"rp_flag_drains",
				},
				rolls_to_hit:{label:"Rolls to hit",type:BOOLEAN,default:false,own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"rolls_to_hit")},
				move_accuracy:{
					label:"Accuracy",
					type:INTEGER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"accuracy"),
					flag:"rp_flag_move_accuracy",
				},
				dice:{label:"Dice",type:DICE,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"dice"),flag:"rp_flag_dice"},
				strength_share:{
					label:"\u00d7 Str",
					type:NUMBER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"strength_share"),
					flag:"rp_flag_strength_share",
				},
				intelligence_share:{
					label:"\u00d7 Int",
					type:NUMBER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"intelligence_share"),
					flag:"rp_flag_intelligence_share",
				},
				constitution_share:{
					label:"\u00d7 Con",
					type:NUMBER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"constitution_share"),
					flag:"rp_flag_constitution_share",
				},
				wisdom_share:{
					label:"\u00d7 Wis",
					type:NUMBER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"wisdom_share"),
					flag:"rp_flag_wisdom_share",
				},
				dexterity_share:{
					label:"\u00d7 Dex",
					type:NUMBER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"dexterity_share"),
					flag:"rp_flag_dexterity_share",
				},
				earns_stab:{label:"Earns STAB",type:BOOLEAN,default:false,own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"earns_stab")},
				raises:{
					label:"Buffs",
					type:CHOICE,
					default:"",
					table:TABLES.stat_groups,
					optional:true,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"raises"),
					flag:"rp_flag_raises",
				},
				percent:{label:"By %",type:INTEGER,default:0,own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"percent"),flag:"rp_flag_percent"},
				turns:{
					label:"For turns",
					type:INTEGER,
					default:1,
					min:1,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"turns"),
					flag:"rp_flag_turns",
				},
				effect:{label:"Effect",type:TEXT,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"effect")},
				wild:{label:"Given by level",type:BOOLEAN,default:false},
				hit_bonus:{
					reads:["physical_accuracy","special_accuracy"],
					own:["moves.category","moves.move_accuracy"],
					formula:(c,$row)=>add($row.get("move_accuracy"),same($row.get("category"),"physical")?c.get("physical_accuracy"):c.get("special_accuracy")),
				},
				stat_damage:{
					reads:["effective_constitution","effective_dexterity","effective_intelligence","effective_strength","effective_wisdom"],
					own:["moves.constitution_share","moves.dexterity_share","moves.intelligence_share","moves.strength_share","moves.wisdom_share"],
					formula:(c,$row)=>add(add(add(add(multiply($row.get("strength_share"),c.get("effective_strength")),multiply($row.get("intelligence_share"),c.get("effective_intelligence"))),multiply($row.get("constitution_share"),c.get("effective_constitution"))),multiply($row.get("wisdom_share"),c.get("effective_wisdom"))),multiply($row.get("dexterity_share"),c.get("effective_dexterity"))),
				},
				damaging:{
					own:["moves.constitution_share","moves.dexterity_share","moves.dice","moves.heals","moves.intelligence_share","moves.strength_share","moves.wisdom_share"],
					formula:(c,$row)=>(!$row.get("heals"))&&((((((!same($row.get("dice"),""))||(!same($row.get("strength_share"),0)))||(!same($row.get("intelligence_share"),0)))||(!same($row.get("constitution_share"),0)))||(!same($row.get("wisdom_share"),0)))||(!same($row.get("dexterity_share"),0))),
				},
				rp_when_50:{own:["moves.reach"],formula:(c,$row)=>truth(among($row.get("reach"),["one","ally"])?1:0)},
				rp_words_51:{
					own:["moves.category","moves.move_type","moves.timing"],
					formula:(c,$row)=>[TABLES.types.cell($row.get("move_type"),"name"),TABLES.categories.cell($row.get("category"),"name"),(!same($row.get("timing"),"action"))?TABLES.timings.cell($row.get("timing"),"name"):""].filter(Boolean).join(" \u00b7 "),
				},
				rp_words_52:{
					own:["moves.chance","moves.dice","moves.heals","moves.hit_bonus","moves.hits","moves.hp_cost","moves.inflicts","moves.pp_cost","moves.range","moves.rolls_to_hit","moves.stat_damage"],
					formula:(c,$row)=>[($row.get("rolls_to_hit")&&(!$row.get("heals")))?(signed($row.get("hit_bonus"))+" to hit"):"",($row.get("heals")?"heals ":"")+[$row.get("dice"),(!same($row.get("stat_damage"),0))?digits($row.get("stat_damage")):""].filter(Boolean).join(" + "),(compare($row.get("hits"),1)>0)?(digits($row.get("hits"))+" hits"):"",(truth($row.get("inflicts"))&&(compare($row.get("chance"),100)<0))?(TABLES.conditions.cell($row.get("inflicts"),"name")+" "+digits($row.get("chance"))+"%"):TABLES.conditions.cell($row.get("inflicts"),"name"),$row.get("range"),digits($row.get("pp_cost"))+" PP",truth($row.get("hp_cost"))?(digits($row.get("hp_cost"))+" HP"):""].filter(Boolean).join(" \u00b7 "),
				},
				rp_out_53:{
					reads:["extra_moves"],
					formula:(c,$row)=>leftOut(TABLES.move_book.ids,TABLES.move_book.ids.filter(($each)=>c.get("extra_moves")||(!TABLES.move_book.cell($each,"extra"))),2),
				},
				rp_words_54:{
					reads:["extra_moves"],
					own:["moves.move"],
					formula:(c,$row)=>(truth($row.get("move"))&&(!among($row.get("move"),TABLES.move_book.ids.filter(($each)=>c.get("extra_moves")||(!TABLES.move_book.cell($each,"extra"))))))?"Not on offer":"",
				},
				rp_when_55:{own:["moves.wild"],formula:(c,$row)=>$row.get("wild")},
				rp_when_56:{own:["moves.inflicts"],formula:(c,$row)=>truth($row.get("inflicts"))},
				rp_when_57:{own:["moves.inflicts"],formula:(c,$row)=>among($row.get("inflicts"),["burn","poison"])},
				rp_when_58:{own:["moves.raises"],formula:(c,$row)=>truth($row.get("raises"))},
				rp_tint_59:{own:["moves.move_type"],formula:(c,$row)=>TABLES.types.cell($row.get("move_type"),"colour")},
			},
		},
		buffs:{
			label:"Buffs",
			ordered:true,
			fields:{
				name:{label:"Source",type:TEXT,default:""},
				raises:{label:"Stats",type:CHOICE,default:"strength",table:TABLES.stat_groups,flag:"rp_flag_raises"},
				percent:{label:"%",type:INTEGER,default:25,flag:"rp_flag_percent"},
				turns:{label:"Turns",type:INTEGER,default:4,min:0,flag:"rp_flag_turns"},
				counts:{
					reads:["buffs","buffs.name"],
					own:["buffs.name"],
					formula:(c,$row)=>same($row.get("name"),"")||same($row,nth(c.items("buffs").filter(($other)=>same(fieldOf($other,"name",""),$row.get("name"))),1,null)),
				},
				rp_when_139:{own:["buffs.counts"],formula:(c,$row)=>!$row.get("counts")},
			},
		},
	},
	hasKinds:true,
	actions:{
		prepare_floor:{
			label:"Prepare a floor",
			inputs:{},
			reads:["character_name","danger","dungeon_types","finds","finds.depth","finds.taken","finds.title","floors","floors.depth","floors.floor_money","floors.floor_weather","floors.title","foes","foes.depth","foes.foe_level","foes.number","foes.role","foes.title","open_floor","party_level","party_size","surprise","traps","traps.depth","traps.title"],
			writes:["open_floor"],
			adds:["finds","floors","foes","traps"],
			kinds:["gm"],
			hidesDice:true,
			blanks:{
				age:0,
				many:0,
				part:"",
				grown:[],
				suited:[],
				chosen:0,
				shelf:0,
				sort:"",
				stock:[],
				pick:0,
				loot:"",
				sprung:0,
				laid:"",
				"sky.natural":0,
				"sky.faces":[],
				"sky.dropped":[],
				"coins.natural":0,
				"coins.faces":[],
				"coins.dropped":[],
				"omen.natural":0,
				"omen.faces":[],
				"omen.dropped":[],
				"find_count.natural":0,
				"find_count.faces":[],
				"find_count.dropped":[],
				"trap_count.natural":0,
				"trap_count.faces":[],
				"trap_count.dropped":[],
				"chosen.natural":0,
				"chosen.faces":[],
				"chosen.dropped":[],
				"shelf.natural":0,
				"shelf.faces":[],
				"shelf.dropped":[],
				"pick.natural":0,
				"pick.faces":[],
				"pick.dropped":[],
				"sprung.natural":0,
				"sprung.faces":[],
				"sprung.dropped":[],
			},
			steps:(c,v,run)=>{
				v.made=add(highest(c.items("floors").map(($each)=>fieldOf($each,"depth",0))),1);
				v.natives=TABLES.pokedex.ids.filter(($each)=>same(TABLES.pokedex.cell($each,"standing"),"ordinary")&&(((!truth(c.get("dungeon_types")))||among(TABLES.pokedex.cell($each,"type1"),c.get("dungeon_types")))||among(TABLES.pokedex.cell($each,"type2"),c.get("dungeon_types"))));
				v.roaming_level=FUNCTIONS.encounter_level(c,c.get("party_level"),c.get("danger"),false);
				run.roll("sky",()=>run.dice(1,highest(TABLES.weathers.ids.map(($each)=>TABLES.weathers.cell($each,"up_to"))),""));
				v.picked_weather=nth(TABLES.weathers.ids.filter(($each)=>compare(v.sky,TABLES.weathers.cell($each,"up_to"))<=0),1,"");
				run.roll("coins",()=>run.dice(3,6,""));
				run.roll("omen",()=>same(c.get("surprise"),"rolled")?run.dice(1,10,""):0);
				run.roll("find_count",()=>run.dice(1,4,""));
				run.roll("trap_count",()=>subtract(run.dice(1,add(2,1),""),1));
				v.has_house=same(c.get("surprise"),"house")||same(v.omen,1);
				v.has_boss=same(c.get("surprise"),"boss")||same(v.omen,10);
				v.told=run.add("floors",{depth:floor(v.made),floor_weather:v.picked_weather,floor_money:floor(multiply(multiply(v.coins,5),c.get("party_level")))});
				for(const $flock of[ceil(divide(c.get("party_size"),2)),floor(divide(c.get("party_size"),2))].filter(($flock)=>compare($flock,0)>0)){
					v.age=v.roaming_level;
					v.many=$flock;
					v.part="roaming";
					v.grown=v.natives.filter(($each)=>same(TABLES.pokedex.cell($each,"stage"),FUNCTIONS.stage_at(c,floor(v.age)))||((compare(TABLES.pokedex.cell($each,"stage"),FUNCTIONS.stage_at(c,floor(v.age)))<0)&&(!truth(TABLES.pokedex.cell($each,"evolves_to")))));
					v.suited=otherwise(v.grown,()=>v.natives);
					run.roll("chosen",()=>run.dice(1,v.suited.length,""));
					run.add("foes",{depth:floor(v.made),foe_species:nth(v.suited,floor(v.chosen),""),foe_level:floor(v.age),number:floor(v.many),role:v.part});
				}
				for(const $flock of range(1,2).filter(($flock)=>v.has_house)){
					v.age=highest([1,floor(divide(FUNCTIONS.encounter_level(c,c.get("party_level"),"fair",false),sqrt(2)))]);
					v.many=c.get("party_size");
					v.part="house";
					v.grown=v.natives.filter(($each)=>same(TABLES.pokedex.cell($each,"stage"),FUNCTIONS.stage_at(c,floor(v.age)))||((compare(TABLES.pokedex.cell($each,"stage"),FUNCTIONS.stage_at(c,floor(v.age)))<0)&&(!truth(TABLES.pokedex.cell($each,"evolves_to")))));
					v.suited=otherwise(v.grown,()=>v.natives);
					run.roll("chosen",()=>run.dice(1,v.suited.length,""));
					run.add("foes",{depth:floor(v.made),foe_species:nth(v.suited,floor(v.chosen),""),foe_level:floor(v.age),number:floor(v.many),role:v.part});
				}
				if(v.has_boss){
					v.age=highest([1,round(multiply(FUNCTIONS.encounter_level(c,c.get("party_level"),c.get("danger"),true),sqrt(divide(c.get("party_size"),4))),0)]);
					v.many=1;
					v.part="boss";
					v.grown=v.natives.filter(($each)=>same(TABLES.pokedex.cell($each,"stage"),FUNCTIONS.stage_at(c,floor(v.age)))||((compare(TABLES.pokedex.cell($each,"stage"),FUNCTIONS.stage_at(c,floor(v.age)))<0)&&(!truth(TABLES.pokedex.cell($each,"evolves_to")))));
					v.suited=otherwise(v.grown,()=>v.natives);
					run.roll("chosen",()=>run.dice(1,v.suited.length,""));
					run.add("foes",{depth:floor(v.made),foe_species:nth(v.suited,floor(v.chosen),""),foe_level:floor(v.age),number:floor(v.many),role:v.part});
				}
				for(const $hoard of range(1,floor(multiply(v.find_count,(v.has_house||v.has_boss)?2:1)))){
					run.roll("shelf",()=>run.dice(1,highest(TABLES.item_kinds.ids.map(($each)=>TABLES.item_kinds.cell($each,"up_to"))),""));
					v.sort=nth(TABLES.item_kinds.ids.filter(($each)=>compare(v.shelf,TABLES.item_kinds.cell($each,"up_to"))<=0),1,"");
					v.stock=TABLES.catalogue.ids.filter(($each)=>same(TABLES.catalogue.cell($each,"kind"),v.sort));
					run.roll("pick",()=>run.dice(1,v.stock.length,""));
					v.loot=nth(v.stock,floor(v.pick),"");
					run.add("finds",{depth:floor(v.made),find:v.loot});
				}
				for(const $snare of range(1,floor(v.trap_count))){
					run.roll("sprung",()=>run.dice(1,TABLES.trap_book.ids.length,""));
					v.laid=nth(TABLES.trap_book.ids,floor(v.sprung),"");
					run.add("traps",{depth:floor(v.made),trap:v.laid,harm:multiply(TABLES.trap_book.cell(v.laid,"per_level"),c.get("party_level"))});
				}
				run.set(c.top,"open_floor",fieldOf(v.told,"depth",0));
				for(const $group of TABLES.roles.ids.filter(($group)=>c.items("foes").map(($foe)=>same(fieldOf($foe,"depth",0),fieldOf(v.told,"depth",0))&&same(fieldOf($foe,"role",""),$group)).some(truth))){
					run.say(49,TABLES.roles.cell($group,"name")+": "+c.items("foes").filter(($foe)=>same(fieldOf($foe,"depth",0),fieldOf(v.told,"depth",0))&&same(fieldOf($foe,"role",""),$group)).map(($foe)=>digits(fieldOf($foe,"number",0))+" \u00d7 "+fieldOf($foe,"title","")+", level "+digits(fieldOf($foe,"foe_level",0))).filter(Boolean).join("; ")+".");
				}
				v.lying=c.items("finds").filter(($each)=>same(fieldOf($each,"depth",0),fieldOf(v.told,"depth",0))&&(!fieldOf($each,"taken",false))).map(($each)=>fieldOf($each,"title","")).filter(Boolean).join(", ");
				v.lurking=c.items("traps").filter(($each)=>same(fieldOf($each,"depth",0),fieldOf(v.told,"depth",0))).map(($each)=>fieldOf($each,"title","")).filter(Boolean).join(", ");
				run.say(52,"Loot: "+otherwise([v.lying,truth(fieldOf(v.told,"floor_money",0))?(digits(fieldOf(v.told,"floor_money",0))+" Pok\u00e9Bucks"):""].filter(Boolean).join(", "),()=>"none")+".");
				run.say(53,"Traps: "+otherwise(v.lurking,()=>"none")+".");
			},
			card:{
				title:(c,v)=>fieldOf(v.told,"title",""),
				subtitle:(c,v)=>TABLES.weathers.cell(fieldOf(v.told,"floor_weather",""),"name"),
				text:(c,v)=>TABLES.weathers.cell(fieldOf(v.told,"floor_weather",""),"effect"),
				colour:(c,v)=>TABLES.weathers.cell(fieldOf(v.told,"floor_weather",""),"colour"),
				whisper:(c,v)=>true,
				lines:[],
				dice:{
					chosen:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					coins:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					find_count:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					omen:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					pick:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					shelf:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					sky:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					sprung:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					trap_count:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		show_floor:{
			label:"Show",
			list:"floors",
			inputs:{},
			reads:["character_name","finds","finds.depth","finds.taken","finds.title","floors","floors.depth","floors.floor_money","floors.floor_weather","floors.title","foes","foes.depth","foes.foe_level","foes.number","foes.role","foes.title","open_floor","traps","traps.depth","traps.title"],
			writes:["open_floor"],
			kinds:["gm"],
			hidesDice:true,
			steps:(c,v,run)=>{
				v.told=v.row;
				run.set(c.top,"open_floor",fieldOf(v.told,"depth",0));
				for(const $group of TABLES.roles.ids.filter(($group)=>c.items("foes").map(($foe)=>same(fieldOf($foe,"depth",0),fieldOf(v.told,"depth",0))&&same(fieldOf($foe,"role",""),$group)).some(truth))){
					run.say(3,TABLES.roles.cell($group,"name")+": "+c.items("foes").filter(($foe)=>same(fieldOf($foe,"depth",0),fieldOf(v.told,"depth",0))&&same(fieldOf($foe,"role",""),$group)).map(($foe)=>digits(fieldOf($foe,"number",0))+" \u00d7 "+fieldOf($foe,"title","")+", level "+digits(fieldOf($foe,"foe_level",0))).filter(Boolean).join("; ")+".");
				}
				v.lying=c.items("finds").filter(($each)=>same(fieldOf($each,"depth",0),fieldOf(v.told,"depth",0))&&(!fieldOf($each,"taken",false))).map(($each)=>fieldOf($each,"title","")).filter(Boolean).join(", ");
				v.lurking=c.items("traps").filter(($each)=>same(fieldOf($each,"depth",0),fieldOf(v.told,"depth",0))).map(($each)=>fieldOf($each,"title","")).filter(Boolean).join(", ");
				run.say(6,"Loot: "+otherwise([v.lying,truth(fieldOf(v.told,"floor_money",0))?(digits(fieldOf(v.told,"floor_money",0))+" Pok\u00e9Bucks"):""].filter(Boolean).join(", "),()=>"none")+".");
				run.say(7,"Traps: "+otherwise(v.lurking,()=>"none")+".");
			},
			card:{
				title:(c,v)=>fieldOf(v.told,"title",""),
				subtitle:(c,v)=>TABLES.weathers.cell(fieldOf(v.told,"floor_weather",""),"name"),
				text:(c,v)=>TABLES.weathers.cell(fieldOf(v.told,"floor_weather",""),"effect"),
				colour:(c,v)=>TABLES.weathers.cell(fieldOf(v.told,"floor_weather",""),"colour"),
				whisper:(c,v)=>true,
				lines:[],
			},
		},
		forget_floor:{
			label:"Forget",
			list:"floors",
			inputs:{},
			reads:["character_name","finds","finds.depth","floors","floors.depth","foes","foes.depth","npc","open_floor","traps","traps.depth","type1","whisper_rolls"],
			own:["floors.depth","floors.title"],
			writes:["finds","floors","foes","open_floor","traps"],
			saves:["finds.depth","finds.find","finds.taken","finds.title","finds.unidentified","foes.depth","foes.foe_level","foes.foe_species","foes.number","foes.role","foes.title","traps.depth","traps.harm","traps.title","traps.trap"],
			savesOwn:["floors.depth","floors.floor_money","floors.floor_weather","floors.remarks","floors.title"],
			adds:["floors"],
			kinds:["gm"],
			isQuiet:true,
			steps:(c,v,run)=>{
				for(const $foe of c.items("foes").filter(($foe)=>same(fieldOf($foe,"depth",0),v.row.get("depth")))){
					run.remove($foe);
				}
				for(const $each of c.items("finds").filter(($each)=>same(fieldOf($each,"depth",0),v.row.get("depth")))){
					run.remove($each);
				}
				for(const $each of c.items("traps").filter(($each)=>same(fieldOf($each,"depth",0),v.row.get("depth")))){
					run.remove($each);
				}
				if(same(c.get("open_floor"),v.row.get("depth"))){
					run.set(c.top,"open_floor",highest(c.items("floors").filter(($each)=>!same($each,v.row)).map(($each)=>fieldOf($each,"depth",0))));
				}
				run.remove(v.row);
			},
			card:{
				title:(c,v)=>"Forget",
				subtitle:(c,v)=>v.row.get("title"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		enter_floor:{
			label:"Take the party here",
			list:"floors",
			inputs:{},
			reads:["character_name","floors","in_dungeon","open_floor","pressure","weather"],
			own:["floors.depth","floors.floor_weather","floors.title"],
			writes:["in_dungeon","open_floor","weather"],
			kinds:["gm"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				run.set(c.top,"open_floor",v.row.get("depth"));
				run.set(c.top,"weather",v.row.get("floor_weather"));
				run.set(c.top,"in_dungeon",true);
				sendAction(run,"set_surroundings","party","Arrive",{sky:c.get("weather"),inside:true,heavy:c.get("pressure"),ticks:1});
			},
			card:{
				title:(c,v)=>v.row.get("title"),
				subtitle:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name")+(c.get("pressure")?", under Pressure":""),
				text:(c,v)=>TABLES.weathers.cell(c.get("weather"),"effect"),
				colour:(c,v)=>TABLES.weathers.cell(c.get("weather"),"colour"),
				whisper:(c,v)=>false,
				lines:[],
			},
		},
		share_surroundings:{
			label:"Tell the party",
			inputs:{},
			reads:["character_name","in_dungeon","pressure","weather"],
			kinds:["gm"],
			steps:(c,v,run)=>{
				sendAction(run,"set_surroundings","party",TABLES.weathers.cell(c.get("weather"),"name"),{sky:c.get("weather"),inside:c.get("in_dungeon"),heavy:c.get("pressure")});
			},
			card:{
				title:(c,v)=>"Surroundings",
				subtitle:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name")+(c.get("pressure")?", under Pressure":""),
				text:(c,v)=>TABLES.weathers.cell(c.get("weather"),"effect"),
				colour:(c,v)=>TABLES.weathers.cell(c.get("weather"),"colour"),
				whisper:(c,v)=>false,
				lines:[],
			},
		},
		party_tick:{
			label:"Tick",
			inputs:{},
			reads:["character_name","in_dungeon","pressure","weather"],
			kinds:["gm"],
			steps:(c,v,run)=>{
				sendAction(run,"set_surroundings","party","Let a tick pass",{sky:c.get("weather"),inside:c.get("in_dungeon"),heavy:c.get("pressure"),ticks:1});
			},
			card:{
				title:(c,v)=>"A tick passes",
				subtitle:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name")+(c.get("pressure")?", under Pressure":""),
				colour:(c,v)=>TABLES.weathers.cell(c.get("weather"),"colour"),
				whisper:(c,v)=>false,
				lines:[],
			},
		},
		party_short_rest:{
			label:"Short rest",
			inputs:{},
			reads:["character_name","type1"],
			kinds:["gm"],
			isQuiet:true,
			steps:(c,v,run)=>{
				sendAction(run,"short_rest","party","Short rest",{});
			},
			card:{title:(c,v)=>"Short rest",colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),whisper:(c,v)=>false,lines:[]},
		},
		party_long_rest:{
			label:"Long rest",
			inputs:{},
			reads:["character_name","type1"],
			kinds:["gm"],
			isQuiet:true,
			steps:(c,v,run)=>{
				sendAction(run,"long_rest","party","Long rest",{});
			},
			card:{title:(c,v)=>"Long rest",colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),whisper:(c,v)=>false,lines:[]},
		},
		set_surroundings:{
			label:"Surroundings",
			inputs:{
				sky:{label:"Sky",type:CHOICE,default:"clear",table:TABLES.weathers,title:"name"},
				inside:{label:"Inside",type:BOOLEAN,default:false},
				heavy:{label:"Heavy",type:BOOLEAN,default:false},
				ticks:{label:"Ticks",type:INTEGER,default:0,min:0,max:1},
			},
			reads:["belly","belly_max","character_name","hp","hp_max","hunger","in_dungeon","known_abilities","npc","own_types","petrified","pressure","sleep","starving","weather","whisper_rolls","worn_gear"],
			writes:["belly","hp","in_dungeon","petrified","pressure","sleep","weather"],
			kinds:["pokemon"],
			blanks:{starved:0,sheltered:false,weathered:0,lost:0,taken:0},
			steps:(c,v,run)=>{
				run.set(c.top,"weather",v.sky);
				run.set(c.top,"in_dungeon",v.inside);
				run.set(c.top,"pressure",v.heavy);
				if(compare(v.ticks,0)>0){
					v.starved=c.get("starving")?10:0;
					v.sheltered=(c.get("own_types").map(($own)=>among($own,TABLES.weathers.cell(c.get("weather"),"spares"))).some(truth)||FUNCTIONS.has(c,TABLES.weathers.cell(c.get("weather"),"spared_by")))||c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"weatherproof")).some(truth);
					v.weathered=v.sheltered?0:TABLES.weathers.cell(c.get("weather"),"damage");
					v.lost=lowest([c.get("hunger"),highest([0,c.get("belly")])]);
					run.set(c.top,"belly",subtract(c.get("belly"),v.lost));
					v.taken=add(v.starved,v.weathered);
					if(compare(v.taken,0)>0){
						if(c.get("sleep")||c.get("petrified")){
							run.say(12,"The pain rouses you.");
						}
						run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
						run.set(c.top,"sleep",false);
						run.set(c.top,"petrified",false);
					}
				}
			},
			card:{
				title:(c,v)=>truth(v.ticks)?"A tick passes":"Surroundings",
				subtitle:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name")+(c.get("pressure")?", under Pressure":""),
				banner:(c,v)=>(!truth(v.ticks))?"":((compare(c.get("hp"),0)<=0)?"Knocked out!":(c.get("starving")?"Starving!":"")),
				colour:(c,v)=>TABLES.weathers.cell(c.get("weather"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		make_foe:{
			label:"Make its sheet",
			list:"foes",
			inputs:{},
			reads:["character_name","foes","npc","type1","whisper_rolls"],
			own:["foes.foe_level","foes.foe_species","foes.title"],
			kinds:["gm"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(!truth(v.row.get("foe_species"))){
					run.forbid("Choose its species first.");
				}
				sendAction(run,"become_foe","area",TABLES.pokedex.cell(v.row.get("foe_species"),"name")+", level "+digits(v.row.get("foe_level")),{breed:v.row.get("foe_species"),age:v.row.get("foe_level")},true);
			},
			card:{
				title:(c,v)=>"Make its sheet",
				subtitle:(c,v)=>v.row.get("title"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		become_foe:{
			label:"Become a wild Pok\u00e9mon",
			inputs:{breed:{label:"Breed",type:CHOICE,default:"abomasnow",table:TABLES.pokedex,title:"name"},age:{label:"Age",type:INTEGER,default:1,min:1}},
			reads:["ac","as_evolved","belly","belly_max","bleed","blur","bonus_used","buffs","burn","burn_damage","character_name","constitution","constitution_evolution","constitution_growth","constitution_spent","constitution_training","dexterity","dexterity_evolution","dexterity_growth","dexterity_spent","dexterity_training","dodging","evolved_at","evolved_form","extra_moves","fear","feared","flinch","focused","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","freeze","full_action_used","hp","hp_max","ice_shield_spent","intelligence","intelligence_evolution","intelligence_growth","intelligence_spent","intelligence_training","level","marked","moves","moves.move","moves.name","moves.wild","npc","own_types","paralysis","petrified","poison","poison_damage","pp","pp_max","prone","rage","reaction_used","seized","sleep","species","strength","strength_evolution","strength_growth","strength_spent","strength_training","stun","type1","type2","wisdom","wisdom_evolution","wisdom_growth","wisdom_spent","wisdom_training"],
			writes:["belly","bleed","blur","bonus_used","buffs","burn","burn_damage","constitution","constitution_evolution","constitution_growth","constitution_spent","constitution_training","dexterity","dexterity_evolution","dexterity_growth","dexterity_spent","dexterity_training","dodging","evolved_form","fear","feared","flinch","focused","former_forms","freeze","full_action_used","hp","ice_shield_spent","intelligence","intelligence_evolution","intelligence_growth","intelligence_spent","intelligence_training","level","marked","moves","npc","paralysis","petrified","poison","poison_damage","pp","prone","rage","reaction_used","seized","sleep","species","strength","strength_evolution","strength_growth","strength_spent","strength_training","stun","type1","type2","wisdom","wisdom_evolution","wisdom_growth","wisdom_spent","wisdom_training"],
			saves:["buffs.name","buffs.percent","buffs.raises","buffs.turns","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.name","former_forms.strength_past_growth","former_forms.wisdom_past_growth","moves.category","moves.chance","moves.constitution_share","moves.dexterity_share","moves.dice","moves.drains","moves.earns_stab","moves.effect","moves.heals","moves.hits","moves.hp_cost","moves.inflicts","moves.intelligence_share","moves.lingers","moves.move","moves.move_accuracy","moves.move_type","moves.name","moves.percent","moves.pp_cost","moves.raises","moves.range","moves.reach","moves.rolls_to_hit","moves.strength_share","moves.tier","moves.timing","moves.turns","moves.wild","moves.wisdom_share"],
			adds:["moves"],
			kinds:["pokemon"],
			hidesDice:true,
			blanks:{
				changed:"",
				points:0,
				"weakest.natural":0,
				"weakest.faces":[],
				"weakest.dropped":[],
				"second_weakest.natural":0,
				"second_weakest.faces":[],
				"second_weakest.dropped":[],
			},
			steps:(c,v,run)=>{
				if(truth(c.get("own_types"))&&(!c.get("npc"))){
					run.forbid("This sheet is an explorer's. Select the token of a blank character, or of one in the NPC view.");
				}
				run.set(c.top,"species",v.breed);
				run.set(c.top,"type1",TABLES.pokedex.cell(v.breed,"type1"));
				run.set(c.top,"type2",TABLES.pokedex.cell(v.breed,"type2"));
				run.set(c.top,"level",v.age);
				if(!truth(c.get("own_types"))){
					run.forbid("Choose a species or a type first.");
				}
				run.roll("weakest",()=>run.dice(1,TABLES.stats.ids.length,""));
				run.roll("second_weakest",()=>run.dice(1,subtract(TABLES.stats.ids.length,1),""));
				v.others=TABLES.stats.ids.filter(($stat)=>!same((TABLES.stats.ids.indexOf($stat)+1),v.weakest));
				v.trained=v.others.filter(($stat)=>!same($stat,nth(v.others,floor(v.second_weakest),"")));
				run.set(c.top,"npc",true);
				run.set(c.top,"evolved_form","");
				for(const $form of c.items("former_forms")){
					run.remove($form);
				}
				for(const $stat of TABLES.stats.ids){
					run.clear(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]));
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_evolution","intelligence_evolution","constitution_evolution","wisdom_evolution","dexterity_evolution"]),0);
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_training","intelligence_training","constitution_training","wisdom_training","dexterity_training"]),0);
					v.changed=$stat;
					v.points=add(FUNCTIONS.growth_to_date(c,$stat),among($stat,v.trained)?c.get("level"):0);
					run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
					run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
				}
				v.cured=TABLES.conditions.ids;
				for(const $mended of v.cured){
					run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
				}
				run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
				run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
				run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
				run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
				run.set(c.top,"prone",false);
				run.set(c.top,"dodging",false);
				run.set(c.top,"focused",false);
				run.set(c.top,"ice_shield_spent",false);
				run.set(c.top,"bonus_used",false);
				run.set(c.top,"reaction_used",false);
				run.set(c.top,"full_action_used",false);
				for(const $buff of c.items("buffs")){
					run.remove($buff);
				}
				run.set(c.top,"belly",c.get("belly_max"));
				run.set(c.top,"hp",c.get("hp_max"));
				run.set(c.top,"pp",c.get("pp_max"));
				v.suited=TABLES.move_book.ids.filter(($each)=>((c.get("extra_moves")&&TABLES.move_book.cell($each,"extra"))&&among(TABLES.move_book.cell($each,"type"),c.get("own_types")))&&(compare(TABLES.tiers.cell(TABLES.move_book.cell($each,"tier"),"wild_level"),c.get("level"))<=0));
				for(const $known of c.items("moves").filter(($known)=>fieldOf($known,"wild",false)&&(!among(fieldOf($known,"move",""),v.suited)))){
					run.remove($known);
				}
				for(const $lesson of v.suited.filter(($lesson)=>!c.items("moves").map(($known)=>same(fieldOf($known,"move",""),$lesson)).some(truth))){
					run.add("moves",{move:$lesson,wild:true});
				}
			},
			card:{
				title:(c,v)=>"Wild "+TABLES.pokedex.cell(c.get("species"),"name"),
				subtitle:(c,v)=>"Level "+digits(c.get("level"))+" "+c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join("/"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>true,
				lines:[
					{label:"HP",value:(c,v)=>digits(c.get("hp"))},
					{label:"PP",value:(c,v)=>digits(c.get("pp"))},
					{label:"AC",value:(c,v)=>digits(c.get("ac"))},
					{label:"Moves",value:(c,v)=>c.items("moves").map(($each)=>fieldOf($each,"name","")).filter(Boolean).join(", ")},
				],
				dice:{
					second_weakest:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					weakest:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		hand_over:{
			label:"Hand over",
			list:"finds",
			inputs:{},
			reads:["character_name","finds"],
			own:["finds.find","finds.taken","finds.title","finds.unidentified"],
			writesOwn:["finds.taken"],
			adds:["finds"],
			picks:["finds"],
			kinds:["gm"],
			target:(c,v)=>true?1:0,
			aim:takeAim,
			blanks:{target:false,"target.character_name":""},
			steps:(c,v,run)=>{
				if(v.row.get("taken")){
					run.forbid(v.row.get("title")+" is already taken.");
				}
				run.set(v.row,"taken",true);
				v.sealed=v.row.get("unidentified")&&same(TABLES.catalogue.cell(v.row.get("find"),"kind"),"seed");
				v.seen=v.sealed?"Unidentified seed":v.row.get("title");
				sendAction(run,"receive","target","Take "+v.seen,{gift:v.row.get("find"),unidentified:v.sealed});
			},
			card:{
				title:(c,v)=>v.seen,
				subtitle:(c,v)=>v.target?("Found by "+v["target.character_name"]):"Found",
				text:(c,v)=>v.sealed?"":FUNCTIONS.item_summary(c,v.row.get("find")),
				colour:(c,v)=>TABLES.item_kinds.cell(TABLES.catalogue.cell(v.row.get("find"),"kind"),"colour"),
				whisper:(c,v)=>false,
				lines:[],
			},
		},
		share_money:{
			label:"Share the money",
			list:"floors",
			inputs:{},
			reads:["character_name","floors","party_size","type1"],
			own:["floors.floor_money"],
			writesOwn:["floors.floor_money"],
			adds:["floors"],
			kinds:["gm"],
			steps:(c,v,run)=>{
				v.share=floor(divide(v.row.get("floor_money"),c.get("party_size")));
				if(compare(v.share,1)<0){
					run.forbid("There is too little money left here to share.");
				}
				run.set(v.row,"floor_money",floor(subtract(v.row.get("floor_money"),multiply(v.share,c.get("party_size")))));
				sendAction(run,"receive_money","party","Take "+digits(v.share)+" Pok\u00e9Bucks",{amount:floor(v.share)});
			},
			card:{
				title:(c,v)=>"Money found",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>false,
				lines:[{label:"Pok\u00e9Bucks each",result:"share",value:(c,v)=>digits(v.share)}],
			},
		},
		spring_trap:{
			label:"Spring",
			list:"traps",
			inputs:{},
			reads:["character_name","traps","type1"],
			own:["traps.harm","traps.title","traps.trap"],
			kinds:["gm"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if((compare(v.row.get("harm"),0)>0)||truth(TABLES.trap_book.cell(v.row.get("trap"),"inflicts"))){
					sendAction(run,"struck","area","Apply",{aim:"hit",amount:v.row.get("harm"),category:"pure",condition:TABLES.trap_book.cell(v.row.get("trap"),"inflicts")});
				}
			},
			card:{
				title:(c,v)=>v.row.get("title"),
				subtitle:(c,v)=>TABLES.conditions.cell(TABLES.trap_book.cell(v.row.get("trap"),"inflicts"),"name"),
				text:(c,v)=>TABLES.trap_book.cell(v.row.get("trap"),"effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>false,
				lines:[{label:"Pure damage",when:(c,v)=>compare(v.row.get("harm"),0)>0,value:(c,v)=>digits(v.row.get("harm"))}],
			},
		},
		use_ability:{
			label:"Use",
			list:"abilities",
			inputs:{
				remedy:{
					label:"Antidote for",
					among:(c,v)=>unique(c.items("moves").filter(($known)=>truth(fieldOf($known,"inflicts",""))).map(($known)=>fieldOf($known,"inflicts",""))),
					when:(c,v)=>TABLES.ability_book.cell(v.row.get("ability"),"cures_own_moves"),
					type:CHOICE,
					default:"",
					table:TABLES.conditions,
					optional:true,
					title:"name",
				},
			},
			reads:["abilities","character_name","full_action_used","helpless","moves","moves.inflicts","npc","type1","whisper_rolls"],
			own:["abilities.ability","abilities.effect","abilities.inflicts","abilities.name","abilities.rank","abilities.tier","abilities.use"],
			writes:["full_action_used"],
			picks:["abilities","moves","moves.inflicts"],
			picksOwn:["abilities.ability","abilities.inflicts"],
			isTitledByRow:true,
			target:(c,v)=>(truth(v.row.get("inflicts"))||TABLES.ability_book.cell(v.row.get("ability"),"cures_own_moves"))?1:0,
			aim:takeAim,
			blanks:{target:false,"target.character_name":""},
			steps:(c,v,run)=>{
				if(truth(v.row.get("inflicts"))||TABLES.ability_book.cell(v.row.get("ability"),"cures_own_moves")){
					if(truth(c.get("helpless"))){
						run.forbid("You are "+c.get("helpless")+", and cannot act.");
					}
					run.set(c.top,"full_action_used",true);
				}
				if(TABLES.ability_book.cell(v.row.get("ability"),"cures_own_moves")&&(!truth(v.remedy))){
					run.forbid("None of your moves leaves a condition to cure.");
				}
				if(truth(v.row.get("inflicts"))){
					if(v.target){
						sendAction(run,"struck","target","Apply",{aim:"hit",condition:v.row.get("inflicts"),tier:v.row.get("tier"),attacker:c.get("character_name")});
					}else{
						sendAction(run,"struck","area","Apply",{aim:"hit",condition:v.row.get("inflicts"),tier:v.row.get("tier"),attacker:c.get("character_name")});
					}
				}
				if(truth(v.remedy)){
					if(v.target){
						sendAction(run,"take_antidote","target","Take the antidote",{condition:v.remedy});
					}else{
						sendAction(run,"take_antidote","area","Take the antidote",{condition:v.remedy});
					}
				}
			},
			card:{
				title:(c,v)=>otherwise(v.row.get("name"),()=>"Ability"),
				subtitle:(c,v)=>TABLES.ability_uses.cell(v.row.get("use"),"name")+" ability"+((compare(TABLES.ability_book.cell(v.row.get("ability"),"top_level"),1)>0)?(", level "+digits(lowest([v.row.get("rank"),TABLES.ability_book.cell(v.row.get("ability"),"top_level")]))+" of "+digits(TABLES.ability_book.cell(v.row.get("ability"),"top_level"))):""),
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Cures",when:(c,v)=>truth(v.remedy),value:(c,v)=>TABLES.conditions.cell(v.remedy,"name")},
					{label:"At",when:(c,v)=>v.target,value:(c,v)=>v["target.character_name"]},
				],
			},
		},
		take_antidote:{
			label:"Take the antidote",
			inputs:{condition:{label:"Condition",type:CHOICE,default:"burn",table:TABLES.conditions,title:"name"}},
			reads:["bleed","blur","burn","burn_damage","character_name","fear","feared","flinch","freeze","marked","npc","paralysis","petrified","poison","poison_damage","rage","seized","sleep","stun","type1","whisper_rolls"],
			writes:["bleed","blur","burn","burn_damage","fear","feared","flinch","freeze","marked","paralysis","petrified","poison","poison_damage","rage","seized","sleep","stun"],
			steps:(c,v,run)=>{
				if(!fieldOf(c,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false)){
					run.forbid("You have no "+TABLES.conditions.cell(v.condition,"name")+" to cure.");
				}
				v.cured=[v.condition];
				for(const $mended of v.cured){
					run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
				}
				run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
				run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
				run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
				run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
				run.say(9,TABLES.conditions.cell(v.condition,"name")+" ends.");
			},
			card:{
				title:(c,v)=>"Take the antidote",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		change_form:{
			label:"Turn solid or fade",
			inputs:{},
			reads:["character_name","full_action_used","helpless","known_abilities","npc","pp","pp_max","pressured","tangible","track_pp","type1","whisper_rolls"],
			writes:["full_action_used","pp","tangible"],
			blanks:{price:0,cost:0},
			steps:(c,v,run)=>{
				if(!FUNCTIONS.has(c,"immaterial")){
					run.forbid("Only a Pok\u00e9mon with Immaterial can do this.");
				}
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"full_action_used",true);
				if(!c.get("tangible")){
					v.price=TABLES.ability_book.cell("immaterial","pp_cost");
					v.cost=FUNCTIONS.pp_price(c,floor(v.price));
					if((compare(v.cost,0)>0)&&(compare(c.get("pp"),v.cost)<0)){
						run.forbid("That needs "+digits(v.cost)+" PP"+(c.get("pressured")?" under Pressure":"")+", and you have "+digits(c.get("pp"))+".");
					}
					if(compare(v.cost,0)>0){
						run.set(c.top,"pp",subtract(c.get("pp"),v.cost));
					}
				}
				run.set(c.top,"tangible",!c.get("tangible"));
			},
			card:{
				title:(c,v)=>c.get("tangible")?"Tangible":"Intangible",
				subtitle:(c,v)=>"Immaterial",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"PP left",value:(c,v)=>digits(c.get("pp"))}],
			},
		},
		tick:{
			label:"Let a tick pass",
			inputs:{},
			reads:["belly","belly_max","character_name","hp","hp_max","hunger","known_abilities","npc","own_types","petrified","sleep","starving","type1","weather","whisper_rolls","worn_gear"],
			writes:["belly","hp","petrified","sleep"],
			steps:(c,v,run)=>{
				v.starved=c.get("starving")?10:0;
				v.sheltered=(c.get("own_types").map(($own)=>among($own,TABLES.weathers.cell(c.get("weather"),"spares"))).some(truth)||FUNCTIONS.has(c,TABLES.weathers.cell(c.get("weather"),"spared_by")))||c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"weatherproof")).some(truth);
				v.weathered=v.sheltered?0:TABLES.weathers.cell(c.get("weather"),"damage");
				v.lost=lowest([c.get("hunger"),highest([0,c.get("belly")])]);
				run.set(c.top,"belly",subtract(c.get("belly"),v.lost));
				v.taken=add(v.starved,v.weathered);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(8,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
			},
			card:{
				title:(c,v)=>"Let a tick pass",
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":(c.get("starving")?"Starving!":""),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Belly",value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),detail:(c,v)=>"\u2212"+digits(v.lost)},
					{label:"Starving",result:"starved",when:(c,v)=>compare(v.starved,0)>0,value:(c,v)=>digits(v.starved)},
					{
						label:"Weather",
						result:"weathered",
						when:(c,v)=>compare(v.weathered,0)>0,
						value:(c,v)=>digits(v.weathered),
						detail:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name"),
					},
					{label:"HP",when:(c,v)=>compare(v.taken,0)>0,value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
			},
		},
		travel:{
			label:"Travel an hour",
			inputs:{},
			reads:["belly","belly_max","character_name","hours_since_rest","hours_today","hp","hp_max","hunger","known_abilities","npc","own_types","petrified","sleep","starving","type1","weather","whisper_rolls","worn_gear"],
			writes:["belly","hours_since_rest","hours_today","hp","petrified","sleep"],
			steps:(c,v,run)=>{
				if(compare(c.get("hp"),0)<=0){
					run.forbid("You are knocked out, and cannot travel. Rest first.");
				}
				if(compare(c.get("hours_today"),14)>=0){
					run.forbid("After "+digits(14)+" hours of travel you need a long rest.");
				}
				if(compare(c.get("hours_since_rest"),6)>=0){
					run.forbid("After "+digits(6)+" hours of travel you need a rest.");
				}
				run.set(c.top,"hours_since_rest",add(c.get("hours_since_rest"),1));
				run.set(c.top,"hours_today",add(c.get("hours_today"),1));
				v.starved=c.get("starving")?10:0;
				v.sheltered=(c.get("own_types").map(($own)=>among($own,TABLES.weathers.cell(c.get("weather"),"spares"))).some(truth)||FUNCTIONS.has(c,TABLES.weathers.cell(c.get("weather"),"spared_by")))||c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"weatherproof")).some(truth);
				v.weathered=v.sheltered?0:TABLES.weathers.cell(c.get("weather"),"damage");
				v.lost=lowest([c.get("hunger"),highest([0,c.get("belly")])]);
				run.set(c.top,"belly",subtract(c.get("belly"),v.lost));
				v.taken=add(v.starved,v.weathered);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(16,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
				run.say(20,"Hour "+digits(c.get("hours_since_rest"))+" of "+digits(6)+" before a rest.");
			},
			card:{
				title:(c,v)=>"Travel an hour",
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":(c.get("starving")?"Starving!":""),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Belly",value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),detail:(c,v)=>"\u2212"+digits(v.lost)},
					{label:"Starving",result:"starved",when:(c,v)=>compare(v.starved,0)>0,value:(c,v)=>digits(v.starved)},
					{
						label:"Weather",
						result:"weathered",
						when:(c,v)=>compare(v.weathered,0)>0,
						value:(c,v)=>digits(v.weathered),
						detail:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name"),
					},
					{label:"HP",when:(c,v)=>compare(v.taken,0)>0,value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
			},
		},
		short_rest:{
			label:"Short rest",
			inputs:{},
			reads:["belly","belly_max","character_name","hours_since_rest","hp","hp_max","hunger","ice_shield_spent","known_abilities","npc","own_types","petrified","pp","pp_max","rest_hunger","sleep","starving","type1","weather","whisper_rolls","worn_gear"],
			writes:["belly","hours_since_rest","hp","ice_shield_spent","petrified","pp","sleep"],
			blanks:{starved:0,sheltered:false,weathered:0,lost:0,taken:0},
			steps:(c,v,run)=>{
				v.hours=1;
				v.hp_before=c.get("hp");
				v.pp_before=c.get("pp");
				v.belly_before=c.get("belly");
				if(c.get("rest_hunger")){
					for(const $hour of range(1,floor(v.hours))){
						v.starved=c.get("starving")?10:0;
						v.sheltered=(c.get("own_types").map(($own)=>among($own,TABLES.weathers.cell(c.get("weather"),"spares"))).some(truth)||FUNCTIONS.has(c,TABLES.weathers.cell(c.get("weather"),"spared_by")))||c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"weatherproof")).some(truth);
						v.weathered=v.sheltered?0:TABLES.weathers.cell(c.get("weather"),"damage");
						v.lost=lowest([c.get("hunger"),highest([0,c.get("belly")])]);
						run.set(c.top,"belly",subtract(c.get("belly"),v.lost));
						v.taken=add(v.starved,v.weathered);
						if(compare(v.taken,0)>0){
							if(c.get("sleep")||c.get("petrified")){
								run.say(14,"The pain rouses you.");
							}
							run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
							run.set(c.top,"sleep",false);
							run.set(c.top,"petrified",false);
						}
					}
				}
				run.set(c.top,"hours_since_rest",0);
				run.set(c.top,"ice_shield_spent",false);
				run.set(c.top,"hp",add(highest([0,c.get("hp")]),floor(multiply(c.get("hp_max"),divide(1,2)))));
				run.set(c.top,"pp",add(highest([0,c.get("pp")]),floor(multiply(c.get("pp_max"),divide(1,2)))));
				v.hp_gain=subtract(c.get("hp"),v.hp_before);
				v.pp_gain=subtract(c.get("pp"),v.pp_before);
			},
			card:{
				title:(c,v)=>"Short rest",
				banner:(c,v)=>c.get("starving")?"Starving!":((compare(v.hp_before,0)<=0)?"Back on your feet!":""),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max")),detail:(c,v)=>signed(v.hp_gain)},
					{label:"PP",value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max")),detail:(c,v)=>signed(v.pp_gain)},
					{
						label:"Belly",
						when:(c,v)=>c.get("rest_hunger"),
						value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),
						detail:(c,v)=>signed(subtract(c.get("belly"),v.belly_before)),
					},
				],
			},
		},
		long_rest:{
			label:"Long rest",
			inputs:{},
			reads:["belly","belly_max","bleed","blur","bonus_used","buffs","burn","burn_damage","character_name","dodging","fear","feared","flinch","focused","freeze","full_action_used","hours_since_rest","hours_today","hp","hp_max","hunger","ice_shield_spent","known_abilities","marked","npc","own_types","paralysis","petrified","poison","poison_damage","pp","pp_max","prone","rage","reaction_used","rest_hunger","seized","sleep","starving","stun","type1","weather","whisper_rolls","worn_gear"],
			writes:["belly","bleed","blur","bonus_used","buffs","burn","burn_damage","dodging","fear","feared","flinch","focused","freeze","full_action_used","hours_since_rest","hours_today","hp","ice_shield_spent","marked","paralysis","petrified","poison","poison_damage","pp","prone","rage","reaction_used","seized","sleep","stun"],
			saves:["buffs.name","buffs.percent","buffs.raises","buffs.turns"],
			blanks:{starved:0,sheltered:false,weathered:0,lost:0,taken:0},
			steps:(c,v,run)=>{
				v.hours=8;
				v.hp_before=c.get("hp");
				v.pp_before=c.get("pp");
				v.belly_before=c.get("belly");
				if(c.get("rest_hunger")){
					for(const $hour of range(1,floor(v.hours))){
						v.starved=c.get("starving")?10:0;
						v.sheltered=(c.get("own_types").map(($own)=>among($own,TABLES.weathers.cell(c.get("weather"),"spares"))).some(truth)||FUNCTIONS.has(c,TABLES.weathers.cell(c.get("weather"),"spared_by")))||c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"weatherproof")).some(truth);
						v.weathered=v.sheltered?0:TABLES.weathers.cell(c.get("weather"),"damage");
						v.lost=lowest([c.get("hunger"),highest([0,c.get("belly")])]);
						run.set(c.top,"belly",subtract(c.get("belly"),v.lost));
						v.taken=add(v.starved,v.weathered);
						if(compare(v.taken,0)>0){
							if(c.get("sleep")||c.get("petrified")){
								run.say(14,"The pain rouses you.");
							}
							run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
							run.set(c.top,"sleep",false);
							run.set(c.top,"petrified",false);
						}
					}
				}
				run.set(c.top,"hours_since_rest",0);
				run.set(c.top,"ice_shield_spent",false);
				v.cured=TABLES.conditions.ids;
				for(const $mended of v.cured){
					run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
				}
				run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
				run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
				run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
				run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
				run.set(c.top,"prone",false);
				run.set(c.top,"dodging",false);
				run.set(c.top,"focused",false);
				run.set(c.top,"ice_shield_spent",false);
				run.set(c.top,"bonus_used",false);
				run.set(c.top,"reaction_used",false);
				run.set(c.top,"full_action_used",false);
				for(const $buff of c.items("buffs")){
					run.remove($buff);
				}
				run.set(c.top,"hp",c.get("hp_max"));
				run.set(c.top,"pp",c.get("pp_max"));
				run.set(c.top,"hours_today",0);
				v.hp_gain=subtract(c.get("hp"),v.hp_before);
				v.pp_gain=subtract(c.get("pp"),v.pp_before);
			},
			card:{
				title:(c,v)=>"Long rest",
				banner:(c,v)=>c.get("starving")?"Starving!":((compare(v.hp_before,0)<=0)?"Back on your feet!":""),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max")),detail:(c,v)=>signed(v.hp_gain)},
					{label:"PP",value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max")),detail:(c,v)=>signed(v.pp_gain)},
					{
						label:"Belly",
						when:(c,v)=>c.get("rest_hunger"),
						value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),
						detail:(c,v)=>signed(subtract(c.get("belly"),v.belly_before)),
					},
				],
			},
		},
		level_up:{
			label:"Level up",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","free_points","hp_max","intelligence","intelligence_growth","intelligence_spent","level","npc","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","level","strength","strength_spent","wisdom","wisdom_spent"],
			blanks:{changed:"",points:0},
			steps:(c,v,run)=>{
				v.earlier=[c.get("strength"),c.get("intelligence"),c.get("constitution"),c.get("wisdom"),c.get("dexterity")];
				v.placed=TABLES.stats.ids.map(($stat)=>subtract(fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]),0),FUNCTIONS.growth_to_date(c,$stat)));
				run.set(c.top,"level",add(c.get("level"),1));
				for(const $stat of TABLES.stats.ids){
					v.changed=$stat;
					v.points=add(FUNCTIONS.growth_to_date(c,$stat),nth(v.placed,TABLES.stats.ids.indexOf($stat)+1,0));
					run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
					run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
				}
				if(compare(c.get("free_points"),0)>0){
					run.say(9,"Spend your free points with the +1 buttons on the Build tab, or save them.");
				}
			},
			card:{
				title:(c,v)=>"Level up",
				banner:(c,v)=>"Level "+digits(c.get("level"))+"!",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Strength",
						value:(c,v)=>digits(c.get("strength")),
						detail:(c,v)=>signed(subtract(c.get("strength"),nth(v.earlier,TABLES.stats.ids.indexOf("strength")+1,0))),
					},
					{
						label:"Intelligence",
						value:(c,v)=>digits(c.get("intelligence")),
						detail:(c,v)=>signed(subtract(c.get("intelligence"),nth(v.earlier,TABLES.stats.ids.indexOf("intelligence")+1,0))),
					},
					{
						label:"Constitution",
						value:(c,v)=>digits(c.get("constitution")),
						detail:(c,v)=>signed(subtract(c.get("constitution"),nth(v.earlier,TABLES.stats.ids.indexOf("constitution")+1,0))),
					},
					{
						label:"Wisdom",
						value:(c,v)=>digits(c.get("wisdom")),
						detail:(c,v)=>signed(subtract(c.get("wisdom"),nth(v.earlier,TABLES.stats.ids.indexOf("wisdom")+1,0))),
					},
					{
						label:"Dexterity",
						value:(c,v)=>digits(c.get("dexterity")),
						detail:(c,v)=>signed(subtract(c.get("dexterity"),nth(v.earlier,TABLES.stats.ids.indexOf("dexterity")+1,0))),
					},
					{label:"Maximum HP",value:(c,v)=>digits(c.get("hp_max"))},
					{label:"Free points",value:(c,v)=>digits(c.get("free_points"))},
				],
			},
		},
		raise_strength:{
			label:"Raise Strength",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","free_points","intelligence","intelligence_growth","intelligence_spent","level","npc","stat_cap","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="strength";
				if(compare(c.get("free_points"),1)<0){
					run.forbid("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.forbid(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				v.changed="strength";
				v.points=add(c.get("strength"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Raise Strength",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_intelligence:{
			label:"Raise Intelligence",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","free_points","intelligence","intelligence_growth","intelligence_spent","level","npc","stat_cap","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="intelligence";
				if(compare(c.get("free_points"),1)<0){
					run.forbid("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.forbid(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				v.changed="intelligence";
				v.points=add(c.get("intelligence"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Raise Intelligence",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_constitution:{
			label:"Raise Constitution",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","free_points","intelligence","intelligence_growth","intelligence_spent","level","npc","stat_cap","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="constitution";
				if(compare(c.get("free_points"),1)<0){
					run.forbid("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.forbid(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				v.changed="constitution";
				v.points=add(c.get("constitution"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Raise Constitution",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_wisdom:{
			label:"Raise Wisdom",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","free_points","intelligence","intelligence_growth","intelligence_spent","level","npc","stat_cap","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="wisdom";
				if(compare(c.get("free_points"),1)<0){
					run.forbid("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.forbid(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				v.changed="wisdom";
				v.points=add(c.get("wisdom"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Raise Wisdom",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_dexterity:{
			label:"Raise Dexterity",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","free_points","intelligence","intelligence_growth","intelligence_spent","level","npc","stat_cap","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="dexterity";
				if(compare(c.get("free_points"),1)<0){
					run.forbid("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.forbid(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				v.changed="dexterity";
				v.points=add(c.get("dexterity"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Raise Dexterity",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		lower_strength:{
			label:"Take a point back from Strength",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","intelligence_spent","level","npc","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(compare(c.get("strength"),FUNCTIONS.growth_to_date(c,"strength"))<=0){
					run.forbid("You have no free points in "+TABLES.stats.cell("strength","name")+".");
				}
				v.changed="strength";
				v.points=subtract(c.get("strength"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Take a point back from Strength",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		lower_intelligence:{
			label:"Take a point back from Intelligence",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","intelligence_spent","level","npc","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(compare(c.get("intelligence"),FUNCTIONS.growth_to_date(c,"intelligence"))<=0){
					run.forbid("You have no free points in "+TABLES.stats.cell("intelligence","name")+".");
				}
				v.changed="intelligence";
				v.points=subtract(c.get("intelligence"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Take a point back from Intelligence",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		lower_constitution:{
			label:"Take a point back from Constitution",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","intelligence_spent","level","npc","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(compare(c.get("constitution"),FUNCTIONS.growth_to_date(c,"constitution"))<=0){
					run.forbid("You have no free points in "+TABLES.stats.cell("constitution","name")+".");
				}
				v.changed="constitution";
				v.points=subtract(c.get("constitution"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Take a point back from Constitution",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		lower_wisdom:{
			label:"Take a point back from Wisdom",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","intelligence_spent","level","npc","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(compare(c.get("wisdom"),FUNCTIONS.growth_to_date(c,"wisdom"))<=0){
					run.forbid("You have no free points in "+TABLES.stats.cell("wisdom","name")+".");
				}
				v.changed="wisdom";
				v.points=subtract(c.get("wisdom"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Take a point back from Wisdom",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		lower_dexterity:{
			label:"Take a point back from Dexterity",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence","intelligence_growth","intelligence_spent","level","npc","strength","strength_growth","strength_spent","type1","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(compare(c.get("dexterity"),FUNCTIONS.growth_to_date(c,"dexterity"))<=0){
					run.forbid("You have no free points in "+TABLES.stats.cell("dexterity","name")+".");
				}
				v.changed="dexterity";
				v.points=subtract(c.get("dexterity"),1);
				run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
				run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
			},
			card:{
				title:(c,v)=>"Take a point back from Dexterity",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		restore_growth:{
			label:"Restore growth",
			inputs:{},
			reads:["as_evolved","character_name","constitution","constitution_growth","constitution_spent","dexterity","dexterity_growth","dexterity_spent","evolved_at","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","free_points","intelligence","intelligence_growth","intelligence_spent","level","npc","strength","strength_growth","strength_spent","type1","under_growth","whisper_rolls","wisdom","wisdom_growth","wisdom_spent"],
			writes:["constitution","constitution_spent","dexterity","dexterity_spent","intelligence","intelligence_spent","strength","strength_spent","wisdom","wisdom_spent"],
			blanks:{changed:"",points:0},
			steps:(c,v,run)=>{
				v.mended=c.get("under_growth");
				v.earlier=[c.get("strength"),c.get("intelligence"),c.get("constitution"),c.get("wisdom"),c.get("dexterity")];
				if(!truth(v.mended)){
					run.forbid("No stat is below its growth.");
				}
				for(const $stat of v.mended){
					v.changed=$stat;
					v.points=add(FUNCTIONS.growth_to_date(c,$stat),highest([0,fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),0)]));
					run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
					run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
				}
			},
			card:{
				title:(c,v)=>"Restore growth",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Strength",
						when:(c,v)=>among("strength",v.mended),
						value:(c,v)=>digits(c.get("strength")),
						detail:(c,v)=>signed(subtract(c.get("strength"),nth(v.earlier,TABLES.stats.ids.indexOf("strength")+1,0))),
					},
					{
						label:"Intelligence",
						when:(c,v)=>among("intelligence",v.mended),
						value:(c,v)=>digits(c.get("intelligence")),
						detail:(c,v)=>signed(subtract(c.get("intelligence"),nth(v.earlier,TABLES.stats.ids.indexOf("intelligence")+1,0))),
					},
					{
						label:"Constitution",
						when:(c,v)=>among("constitution",v.mended),
						value:(c,v)=>digits(c.get("constitution")),
						detail:(c,v)=>signed(subtract(c.get("constitution"),nth(v.earlier,TABLES.stats.ids.indexOf("constitution")+1,0))),
					},
					{
						label:"Wisdom",
						when:(c,v)=>among("wisdom",v.mended),
						value:(c,v)=>digits(c.get("wisdom")),
						detail:(c,v)=>signed(subtract(c.get("wisdom"),nth(v.earlier,TABLES.stats.ids.indexOf("wisdom")+1,0))),
					},
					{
						label:"Dexterity",
						when:(c,v)=>among("dexterity",v.mended),
						value:(c,v)=>digits(c.get("dexterity")),
						detail:(c,v)=>signed(subtract(c.get("dexterity"),nth(v.earlier,TABLES.stats.ids.indexOf("dexterity")+1,0))),
					},
					{label:"Free points",value:(c,v)=>digits(c.get("free_points"))},
				],
			},
		},
		evolve:{
			label:"Evolve",
			inputs:{
				into:{
					label:"Evolve into",
					among:(c,v)=>TABLES.pokedex.cell(c.get("species"),"evolves_to"),
					type:CHOICE,
					default:"",
					table:TABLES.pokedex,
					optional:true,
					title:"name",
				},
			},
			reads:["as_evolved","character_name","constitution_evolution","constitution_growth","dexterity_evolution","dexterity_growth","evolved_at","evolved_form","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","hp_max","intelligence_evolution","intelligence_growth","items","items.count","items.item","level","npc","own_types","present_form","species","strength_evolution","strength_growth","type1","whisper_rolls","wisdom_evolution","wisdom_growth"],
			writes:["constitution_evolution","dexterity_evolution","evolved_form","former_forms","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","intelligence_evolution","items.count","species","strength_evolution","wisdom_evolution"],
			saves:["former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.name","former_forms.strength_past_growth","former_forms.wisdom_past_growth"],
			adds:["former_forms"],
			picks:["species"],
			blanks:{outgrown:null},
			steps:(c,v,run)=>{
				if(!truth(c.get("species"))){
					run.forbid("Choose a species first.");
				}
				if(!truth(v.into)){
					run.forbid(TABLES.pokedex.cell(c.get("species"),"name")+" does not evolve.");
				}
				v.former=c.get("species");
				v.shard=nth(c.items("items").filter(($thing)=>same(fieldOf($thing,"item",""),"feral_shard")&&(compare(fieldOf($thing,"count",0),0)>0)),1,null);
				if((!c.get("npc"))&&(!truth(v.shard))){
					run.forbid("A civilised Pok\u00e9mon needs a Feral Shard in its bag to evolve.");
				}
				if(!c.get("npc")){
					run.set(v.shard,"count",subtract(fieldOf(v.shard,"count",0),1));
				}
				for(const $form of c.items("former_forms")){
					if(c.get("as_evolved")&&(compare(fieldOf($form,"after_level",0),c.get("level"))<0)){
						run.set($form,"last_level",lowest([c.get("level"),fieldOf($form,"last_level",0)]));
					}else{
						run.remove($form);
					}
				}
				if(compare(c.get("evolved_at"),c.get("level"))<0){
					v.outgrown=run.add("former_forms",{name:TABLES.pokedex.cell(c.get("species"),"name"),after_level:c.get("evolved_at"),last_level:c.get("level")});
					for(const $stat of TABLES.stats.ids){
						run.set(v.outgrown,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_past_growth","intelligence_past_growth","constitution_past_growth","wisdom_past_growth","dexterity_past_growth"]),fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]),0));
					}
				}
				run.set(c.top,"species",v.into);
				run.set(c.top,"evolved_form",c.get("present_form"));
				for(const $stat of TABLES.stats.ids){
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_evolution","intelligence_evolution","constitution_evolution","wisdom_evolution","dexterity_evolution"]),add(fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_evolution","intelligence_evolution","constitution_evolution","wisdom_evolution","dexterity_evolution"]),0),2));
				}
				run.say(22,"Every stat rises by "+digits(2)+". Agree any other new moves and abilities with the GM.");
			},
			card:{
				title:(c,v)=>TABLES.pokedex.cell(v.former,"name")+" evolves",
				banner:(c,v)=>TABLES.pokedex.cell(c.get("species"),"name")+"!",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Types",value:(c,v)=>c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", ")},
					{label:"Maximum HP",value:(c,v)=>digits(c.get("hp_max"))},
				],
			},
		},
		initiative:{
			label:"Initiative",
			inputs:{},
			reads:["ac","bonus_used","burn","burn_damage","character_name","fear","feared","full_action_used","ice_shield_spent","npc","paralysis","poison","poison_damage","reaction_used","seized","type1","whisper_rolls"],
			writes:["bonus_used","burn_damage","feared","full_action_used","ice_shield_spent","poison_damage","reaction_used","seized"],
			blanks:{"initiative.natural":0,"initiative.faces":[],"initiative.dropped":[]},
			steps:(c,v,run)=>{
				run.roll("initiative",()=>add(run.dice(1,20,""),c.get("ac")));
				run.set(c.top,"ice_shield_spent",false);
				run.set(c.top,"bonus_used",false);
				run.set(c.top,"reaction_used",false);
				run.set(c.top,"full_action_used",false);
				if(!c.get("npc")){
					run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
					run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
					run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
					run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
				}
			},
			card:{
				title:(c,v)=>"Initiative",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Initiative",result:"initiative",value:(c,v)=>digits(v.initiative),isTracked:true}],
				dice:{initiative:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)}},
			},
		},
		take_damage:{
			label:"Take damage",
			inputs:{
				amount:{label:"Amount",type:INTEGER,default:0,min:0,stored:"take_damage_amount"},
				type:{label:"Type",type:CHOICE,default:"",table:TABLES.types,optional:true,stored:"take_damage_type"},
				category:{label:"Category",type:CHOICE,default:"physical",table:TABLES["the options of category"],stored:"take_damage_category"},
				multi_hit:{label:"Multi-hit move",type:BOOLEAN,default:false,stored:"take_damage_multi_hit"},
			},
			reads:["bleed","character_name","defence_first","defense","dodging","freeze","gear_resists","hp","hp_max","ice_hp","ice_shield_spent","intangible","known_abilities","least_damage_percent","npc","own_types","petrified","sleep","special_defense","true_immunities","whisper_rolls"],
			writes:["dodging","freeze","hp","ice_hp","ice_shield_spent","petrified","sleep"],
			steps:(c,v,run)=>{
				v.hp_before=c.get("hp");
				v.iced=(c.get("freeze")&&(!same(v.category,"pure")))?lowest([v.amount,c.get("ice_hp")]):0;
				if((c.get("freeze")&&(compare(v.amount,0)>0))&&(!same(v.category,"pure"))){
					run.set(c.top,"ice_hp",floor(subtract(c.get("ice_hp"),v.iced)));
					run.say(4,"The ice takes "+digits(v.iced)+", and "+((compare(c.get("ice_hp"),0)>0)?("has "+digits(c.get("ice_hp"))+" HP left"):"breaks")+".");
					run.set(c.top,"freeze",compare(c.get("ice_hp"),0)>0);
				}
				v.through=subtract(v.amount,v.iced);
				v.multiplier=same(v.category,"pure")?1:FUNCTIONS.damage_factor(c,v.type);
				v.bleeding=(c.get("bleed")&&same(v.category,"physical"))?2:1;
				v.blocked=same(v.category,"pure")?0:(same(v.category,"physical")?c.get("defense"):c.get("special_defense"));
				v.least=ceil(divide(multiply(floor(multiply(multiply(v.through,v.multiplier),v.bleeding)),c.get("least_damage_percent")),100));
				v.taken=highest([0,c.get("defence_first")?floor(multiply(multiply(subtract(v.through,v.blocked),v.multiplier),v.bleeding)):subtract(floor(multiply(multiply(v.through,v.multiplier),v.bleeding)),v.blocked)]);
				v.factors=FUNCTIONS.times(c,v.multiplier,"matchup")+FUNCTIONS.times(c,v.bleeding,"Bleed");
				v.working=same(v.category,"pure")?"pure damage":(c.get("defence_first")?("("+digits(v.through)+" \u2212 "+digits(v.blocked)+" defence)"+v.factors):(digits(v.through)+v.factors+" \u2212 "+digits(v.blocked)+" defence"));
				if(compare(v.least,v.taken)>0){
					v.taken=v.least;
					v.working=v.working+", but at least "+digits(c.get("least_damage_percent"))+"%";
				}
				if(c.get("intangible")&&same(v.category,"physical")){
					run.say(18,"Immaterial: the blow passes through you.");
					v.taken=0;
				}
				if((((compare(v.taken,0)>0)&&v.multi_hit)&&FUNCTIONS.has(c,"steel_skin"))&&(compare(v.taken,divide(multiply(c.get("hp_max"),TABLES.ability_book.cell("steel_skin","threshold_percent")),100))<0)){
					run.say(21,"Steel Skin turns aside "+digits(v.taken)+" damage.");
					v.taken=0;
				}
				if((((compare(v.taken,0)>0)&&FUNCTIONS.has(c,"ice_shield"))&&(!c.get("ice_shield_spent")))&&(!same(v.type,"psychic"))){
					run.say(24,"Ice Shield shatters, and stops "+digits(v.taken)+" damage.");
					v.taken=0;
					run.set(c.top,"ice_shield_spent",true);
				}
				run.set(c.top,"dodging",false);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(30,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
				v.hp_lost=subtract(v.hp_before,c.get("hp"));
			},
			card:{
				title:(c,v)=>"Take damage",
				subtitle:(c,v)=>digits(v.amount)+" "+[TABLES["the options of category"].cell(v.category,"name"),TABLES.types.cell(v.type,"name")].filter(Boolean).join(" "),
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":((compare(v.multiplier,1)>0)?"Super effective!":((compare(v.multiplier,1)<0)?"Resisted":"")),
				colour:(c,v)=>TABLES.types.cell(v.type,"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Taken",
						result:"hp_lost",
						value:(c,v)=>digits(v.hp_lost),
						detail:(c,v)=>v.working+((compare(v.hp_lost,v.taken)<0)?(", but only "+digits(v.hp_lost)+" HP were left"):""),
					},
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
			},
		},
		struck:{
			label:"Take the hit",
			inputs:{
				aim:{label:"Aim",type:CHOICE,default:"hit",table:TABLES["the options of aim"],title:"name"},
				attack_roll:{label:"Attack roll",type:INTEGER,default:0},
				amount:{label:"Amount",type:INTEGER,default:0,min:0},
				type:{label:"Type",type:CHOICE,default:"",table:TABLES.types,optional:true,title:"name"},
				category:{label:"Category",type:CHOICE,default:"physical",table:TABLES["the options of category"],title:"name"},
				condition:{label:"Condition",type:CHOICE,default:"",table:TABLES.conditions,optional:true,title:"name"},
				drain:{label:"Drained %",type:INTEGER,default:0,min:0},
				tier:{label:"Tier",type:CHOICE,default:"",table:TABLES.tiers,optional:true,title:"name"},
				hits:{label:"Hits",type:INTEGER,default:1,min:1,max:10},
				per_turn:{label:"Per turn",type:INTEGER,default:0,min:0},
				attacker:{label:"Attacker",type:TEXT,default:""},
			},
			reads:["ac","bleed","bleed_turns","blur","blur_turns","burn","burn_damage","burn_turns","character_name","courage_tier","defence_first","defense","dodging","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","gear_resists","hp","hp_max","ice_hp","ice_shield_spent","intangible","known_abilities","least_damage_percent","level","marked","marked_turns","npc","own_types","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","sleep","special_defense","stun","stun_turns","true_immunities","whisper_rolls"],
			writes:["bleed","bleed_turns","blur","blur_turns","burn","burn_damage","burn_turns","dodging","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","hp","ice_hp","ice_shield_spent","marked","marked_turns","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","sleep","stun","stun_turns"],
			blanks:{multi_hit:false,iced:0,through:0,multiplier:0,bleeding:0,blocked:0,least:0,taken:0,factors:"",working:"",hp_lost:0,dose:0,shrugged:""},
			steps:(c,v,run)=>{
				v.missed=same(v.aim,"miss")||(same(v.aim,"roll")&&(compare(add(v.attack_roll,c.get("marked")?4:0),c.get("ac"))<0));
				v.lingers=among(v.condition,["burn","poison"])&&same(v.per_turn,0);
				v.hp_before=c.get("hp");
				v.total=0;
				v.landed=0;
				if(((!v.missed)&&(compare(v.amount,0)>0))&&(!v.lingers)){
					for(const $blow of range(1,v.hits)){
						if(same($blow,1)||(compare(c.get("hp"),0)>0)){
							v.multi_hit=compare(v.hits,1)>0;
							v.iced=(c.get("freeze")&&(!same(v.category,"pure")))?lowest([v.amount,c.get("ice_hp")]):0;
							if((c.get("freeze")&&(compare(v.amount,0)>0))&&(!same(v.category,"pure"))){
								run.set(c.top,"ice_hp",floor(subtract(c.get("ice_hp"),v.iced)));
								run.say(12,"The ice takes "+digits(v.iced)+", and "+((compare(c.get("ice_hp"),0)>0)?("has "+digits(c.get("ice_hp"))+" HP left"):"breaks")+".");
								run.set(c.top,"freeze",compare(c.get("ice_hp"),0)>0);
							}
							v.through=subtract(v.amount,v.iced);
							v.multiplier=same(v.category,"pure")?1:FUNCTIONS.damage_factor(c,v.type);
							v.bleeding=(c.get("bleed")&&same(v.category,"physical"))?2:1;
							v.blocked=same(v.category,"pure")?0:(same(v.category,"physical")?c.get("defense"):c.get("special_defense"));
							v.least=ceil(divide(multiply(floor(multiply(multiply(v.through,v.multiplier),v.bleeding)),c.get("least_damage_percent")),100));
							v.taken=highest([0,c.get("defence_first")?floor(multiply(multiply(subtract(v.through,v.blocked),v.multiplier),v.bleeding)):subtract(floor(multiply(multiply(v.through,v.multiplier),v.bleeding)),v.blocked)]);
							v.factors=FUNCTIONS.times(c,v.multiplier,"matchup")+FUNCTIONS.times(c,v.bleeding,"Bleed");
							v.working=same(v.category,"pure")?"pure damage":(c.get("defence_first")?("("+digits(v.through)+" \u2212 "+digits(v.blocked)+" defence)"+v.factors):(digits(v.through)+v.factors+" \u2212 "+digits(v.blocked)+" defence"));
							if(compare(v.least,v.taken)>0){
								v.taken=v.least;
								v.working=v.working+", but at least "+digits(c.get("least_damage_percent"))+"%";
							}
							if(c.get("intangible")&&same(v.category,"physical")){
								run.say(26,"Immaterial: the blow passes through you.");
								v.taken=0;
							}
							if((((compare(v.taken,0)>0)&&v.multi_hit)&&FUNCTIONS.has(c,"steel_skin"))&&(compare(v.taken,divide(multiply(c.get("hp_max"),TABLES.ability_book.cell("steel_skin","threshold_percent")),100))<0)){
								run.say(29,"Steel Skin turns aside "+digits(v.taken)+" damage.");
								v.taken=0;
							}
							if((((compare(v.taken,0)>0)&&FUNCTIONS.has(c,"ice_shield"))&&(!c.get("ice_shield_spent")))&&(!same(v.type,"psychic"))){
								run.say(32,"Ice Shield shatters, and stops "+digits(v.taken)+" damage.");
								v.taken=0;
								run.set(c.top,"ice_shield_spent",true);
							}
							run.set(c.top,"dodging",false);
							if(compare(v.taken,0)>0){
								if(c.get("sleep")||c.get("petrified")){
									run.say(38,"The pain rouses you.");
								}
								run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
								run.set(c.top,"sleep",false);
								run.set(c.top,"petrified",false);
							}
							v.total=add(v.total,v.taken);
							v.landed=$blow;
						}
					}
					v.taken=v.total;
					v.hp_lost=subtract(v.hp_before,c.get("hp"));
					if(compare(floor(divide(multiply(v.hp_lost,v.drain),100)),0)>0){
						sendAction(run,"regain","sender","Regain HP",{amount:floor(divide(multiply(v.hp_lost,v.drain),100))});
					}
				}
				run.set(c.top,"dodging",false);
				if((!v.missed)&&truth(v.condition)){
					if(c.get("intangible")&&same(v.category,"physical")){
						run.say(51,"Immaterial: "+TABLES.conditions.cell(v.condition,"name")+" cannot touch you.");
					}else{
						v.dose=otherwise(v.per_turn,()=>v.amount);
						v.shrugged=FUNCTIONS.shrug(c,v.condition,v.tier);
						if(truth(v.shrugged)){
							run.say(55,v.shrugged);
						}else{
							if(same(v.condition,"burn")&&(!c.get("burn"))){
								run.set(c.top,"burn_damage",0);
							}
							if(same(v.condition,"poison")&&(!c.get("poison"))){
								run.set(c.top,"poison_damage",0);
							}
							run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),true);
							run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
							if(same(v.condition,"freeze")){
								run.set(c.top,"ice_hp",multiply(3,c.get("level")));
							}
							if(same(v.condition,"fear")){
								run.set(c.top,"feared","");
								run.set(c.top,"facing_fear",true);
							}
							if(same(v.condition,"burn")&&(compare(v.dose,0)>0)){
								run.set(c.top,"burn_damage",floor(v.dose));
							}
							if(same(v.condition,"poison")&&(compare(v.dose,0)>0)){
								run.set(c.top,"poison_damage",floor(v.dose));
							}
							run.say(71,TABLES.conditions.cell(v.condition,"name")+": "+TABLES.conditions.cell(v.condition,"effect"));
						}
						if(same(v.condition,"fear")&&(!truth(v.shrugged))){
							run.set(c.top,"feared",v.attacker);
						}
					}
				}
			},
			card:{
				title:(c,v)=>v.missed?"Missed":"Hit",
				subtitle:(c,v)=>truth(v.landed)?[digits(v.amount),TABLES["the options of category"].cell(v.category,"name"),TABLES.types.cell(v.type,"name"),(compare(v.hits,1)>0)?("\u00d7 "+digits(v.hits)+" hits"):""].filter(Boolean).join(" "):"",
				banner:(c,v)=>v.missed?"":((compare(c.get("hp"),0)<=0)?"Knocked out!":((compare(v.multiplier,1)>0)?"Super effective!":((truth(v.landed)&&(compare(v.multiplier,1)<0))?"Resisted":""))),
				colour:(c,v)=>TABLES.types.cell(v.type,"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Taken",
						result:"hp_lost",
						when:(c,v)=>compare(v.landed,0)>0,
						value:(c,v)=>digits(v.hp_lost),
						detail:(c,v)=>v.working+((compare(v.landed,1)>0)?(", "+digits(v.landed)+" times"):"")+((compare(v.hp_lost,v.taken)<0)?(", but only "+digits(v.hp_lost)+" HP were left"):""),
					},
				],
			},
		},
		spill:{
			label:"Pass it on",
			inputs:{
				cause:{label:"Cause",type:TEXT,default:""},
				amount:{label:"Amount",type:INTEGER,default:0,min:0},
				type:{label:"Type",type:CHOICE,default:"",table:TABLES.types,optional:true,title:"name"},
				category:{label:"Category",type:CHOICE,default:"physical",table:TABLES["the options of category"],title:"name"},
			},
			reads:["character_name","npc","whisper_rolls"],
			steps:(c,v,run)=>{
				sendAction(run,"struck","area","Apply",{amount:v.amount,type:v.type,category:v.category});
			},
			card:{
				title:(c,v)=>v.cause,
				text:(c,v)=>"Select each token that it catches, then apply it.",
				colour:(c,v)=>TABLES.types.cell(v.type,"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Damage",value:(c,v)=>digits(v.amount)}],
			},
		},
		regain:{
			label:"Regain HP",
			inputs:{amount:{label:"Amount",type:INTEGER,default:0,min:0}},
			reads:["character_name","hp","hp_max","npc","type1","whisper_rolls"],
			writes:["hp"],
			steps:(c,v,run)=>{
				if(compare(c.get("hp"),0)<=0){
					run.forbid("You are knocked out.");
				}
				v.regained=clamp(subtract(c.get("hp_max"),c.get("hp")),0,v.amount);
				if(compare(v.regained,0)>0){
					run.set(c.top,"hp",add(c.get("hp"),v.regained));
				}
			},
			card:{
				title:(c,v)=>"Regain HP",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Regained",result:"regained",value:(c,v)=>digits(v.regained)}],
			},
		},
		aided:{
			label:"Take the help",
			inputs:{
				source:{label:"Source",type:TEXT,default:""},
				amount:{label:"HP",type:INTEGER,default:0,min:0},
				raised:{label:"Raised",type:CHOICE,default:"",table:TABLES.stat_groups,optional:true,title:"name"},
				by:{label:"By %",type:INTEGER,default:0},
				lasting:{label:"Turns",type:INTEGER,default:0,min:0},
			},
			reads:["buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","character_name","hp","hp_max","npc","type1","whisper_rolls"],
			writes:["buffs.percent","buffs.raises","buffs.turns","hp"],
			adds:["buffs"],
			blanks:{regained:0,same:null},
			steps:(c,v,run)=>{
				if(compare(c.get("hp"),0)<=0){
					run.forbid("You are knocked out, and only a rest or a Reviver Seed ends that.");
				}
				if(compare(v.amount,0)>0){
					v.regained=clamp(subtract(c.get("hp_max"),c.get("hp")),0,v.amount);
					if(compare(v.regained,0)>0){
						run.set(c.top,"hp",add(c.get("hp"),v.regained));
					}
				}
				if(truth(v.raised)){
					v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
					if(!truth(v.same)){
						v.same=run.add("buffs",{name:v.source});
					}
					run.set(v.same,"raises",v.raised);
					run.set(v.same,"percent",v.by);
					run.set(v.same,"turns",v.lasting);
					run.say(13,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
				}
			},
			card:{
				title:(c,v)=>otherwise(v.source,()=>"Help"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Regained",result:"regained",value:(c,v)=>digits(v.regained)}],
			},
		},
		dash:{
			label:"Dash",
			inputs:{},
			reads:["character_name","full_action_used","helpless","npc","prone","speed","type1","whisper_rolls"],
			writes:["full_action_used"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"full_action_used",true);
				if(c.get("prone")){
					run.forbid("You must stand up first.");
				}
				v.squares=multiply(2,c.get("speed"));
			},
			card:{
				title:(c,v)=>"Dash",
				text:(c,v)=>TABLES.special_actions.cell("dash","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Squares",result:"squares",value:(c,v)=>digits(v.squares)}],
			},
		},
		dodge:{
			label:"Dodge",
			inputs:{},
			reads:["ac","character_name","dodging","full_action_used","helpless","npc","type1","whisper_rolls"],
			writes:["dodging","full_action_used"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"full_action_used",true);
				run.set(c.top,"dodging",true);
			},
			card:{
				title:(c,v)=>"Dodge",
				text:(c,v)=>TABLES.special_actions.cell("dodge","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"AC",value:(c,v)=>digits(c.get("ac"))}],
			},
		},
		focus:{
			label:"Focus",
			inputs:{},
			reads:["character_name","focus_turns","focused","full_action_used","helpless","npc","physical_accuracy","special_accuracy","type1","whisper_rolls"],
			writes:["focus_turns","focused","full_action_used"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"full_action_used",true);
				run.set(c.top,"focused",true);
				run.set(c.top,"focus_turns",2);
			},
			card:{
				title:(c,v)=>"Focus",
				text:(c,v)=>TABLES.special_actions.cell("focus","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Physical accuracy",value:(c,v)=>digits(c.get("physical_accuracy"))},
					{label:"Special accuracy",value:(c,v)=>digits(c.get("special_accuracy"))},
				],
			},
		},
		wait:{
			label:"Wait",
			inputs:{},
			reads:["character_name","full_action_used","helpless","npc","type1","whisper_rolls"],
			writes:["full_action_used"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"full_action_used",true);
			},
			card:{
				title:(c,v)=>"Wait",
				text:(c,v)=>TABLES.special_actions.cell("wait","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		afflict:{
			label:"Apply condition",
			inputs:{
				condition:{label:"Condition",type:CHOICE,default:"burn",table:TABLES.conditions,stored:"afflict_condition"},
				amount:{label:"Damage a turn",type:INTEGER,default:0,min:0,stored:"afflict_amount"},
				tier:{label:"Tier",type:CHOICE,default:"normal",table:TABLES.tiers,stored:"afflict_tier"},
			},
			reads:["bleed","bleed_turns","blur","blur_turns","burn","burn_damage","burn_turns","character_name","courage_tier","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","ice_hp","known_abilities","lacks_amount","level","marked","marked_turns","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","sleep","stun","stun_turns","whisper_rolls"],
			writes:["bleed","bleed_turns","blur","blur_turns","burn","burn_damage","burn_turns","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","ice_hp","marked","marked_turns","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","sleep","stun","stun_turns"],
			steps:(c,v,run)=>{
				if(truth(FUNCTIONS.shrug(c,v.condition,v.tier))){
					run.forbid(FUNCTIONS.shrug(c,v.condition,v.tier));
				}
				if(same(v.condition,"burn")&&(!c.get("burn"))){
					run.set(c.top,"burn_damage",0);
				}
				if(same(v.condition,"poison")&&(!c.get("poison"))){
					run.set(c.top,"poison_damage",0);
				}
				run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),true);
				run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
				if(same(v.condition,"freeze")){
					run.set(c.top,"ice_hp",multiply(3,c.get("level")));
				}
				if(same(v.condition,"fear")){
					run.set(c.top,"feared","");
					run.set(c.top,"facing_fear",true);
				}
				if(same(v.condition,"burn")&&(compare(v.amount,0)>0)){
					run.set(c.top,"burn_damage",v.amount);
				}
				if(same(v.condition,"poison")&&(compare(v.amount,0)>0)){
					run.set(c.top,"poison_damage",v.amount);
				}
				if(among(v.condition,c.get("lacks_amount"))){
					run.say(18,"It deals nothing until you type its damage under Conditions.");
				}
			},
			card:{
				title:(c,v)=>TABLES.conditions.cell(v.condition,"name"),
				text:(c,v)=>TABLES.conditions.cell(v.condition,"effect"),
				colour:(c,v)=>TABLES.conditions.cell(v.condition,"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Turns",
						when:(c,v)=>compare(TABLES.conditions.cell(v.condition,"turns"),0)>0,
						value:(c,v)=>digits(TABLES.conditions.cell(v.condition,"turns")),
					},
					{
						label:"Damage a turn",
						when:(c,v)=>among(v.condition,["burn","poison"]),
						value:(c,v)=>digits(same(v.condition,"burn")?c.get("burn_damage"):c.get("poison_damage")),
					},
					{label:"Ice HP",when:(c,v)=>same(v.condition,"freeze"),value:(c,v)=>digits(c.get("ice_hp"))},
				],
			},
		},
		stand_up:{
			label:"Stand up",
			inputs:{},
			reads:["character_name","helpless","npc","prone","type1","whisper_rolls"],
			writes:["prone"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				if(!c.get("prone")){
					run.forbid("You are not prone.");
				}
				run.set(c.top,"prone",false);
			},
			card:{
				title:(c,v)=>"Stand up",
				text:(c,v)=>"Getting up takes all of this turn's movement.",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		end_turn:{
			label:"End turn",
			inputs:{},
			reads:["ailments","bleed","bleed_turns","blur","blur_turns","bonus_used","buffs","buffs.name","buffs.turns","burn","burn_damage","burn_turns","character_name","fear","fear_turns","feared","flinch","flinch_turns","focus_turns","focused","freeze","full_action_used","hp","hp_max","lacks_amount","marked","marked_turns","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","reaction_used","seized","sleep","stun","stun_turns","type1","whisper_rolls"],
			writes:["bleed","bleed_turns","blur","blur_turns","bonus_used","buffs","buffs.turns","burn","burn_damage","burn_turns","fear","fear_turns","feared","flinch","flinch_turns","focus_turns","focused","freeze","full_action_used","hp","marked","marked_turns","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","reaction_used","seized","sleep","stun","stun_turns"],
			saves:["buffs.name","buffs.percent","buffs.raises","buffs.turns"],
			blanks:{
				thaw_roll:0,
				paralysis_roll:0,
				"thaw_roll.natural":0,
				"thaw_roll.faces":[],
				"thaw_roll.dropped":[],
				"paralysis_roll.natural":0,
				"paralysis_roll.faces":[],
				"paralysis_roll.dropped":[],
			},
			steps:(c,v,run)=>{
				v.before=c.get("ailments");
				v.burning=c.get("burn")?lowest([c.get("hp"),c.get("burn_damage")]):0;
				v.poisoning=among("poison",c.get("ailments"))?lowest([subtract(c.get("hp"),v.burning),c.get("poison_damage")]):0;
				for(const $blank of c.get("lacks_amount")){
					run.say(4,TABLES.conditions.cell($blank,"name")+" deals nothing: type its damage under Conditions.");
				}
				v.taken=add(v.burning,v.poisoning);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(8,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
				for(const $timed of TABLES.conditions.ids.filter(($timed)=>compare(TABLES.conditions.cell($timed,"turns"),0)>0)){
					run.set(c.top,memberFor($timed,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),subtract(fieldOf(c,memberFor($timed,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),0),1));
					run.set(c.top,memberFor($timed,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),fieldOf(c,memberFor($timed,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false)&&(compare(fieldOf(c,memberFor($timed,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),0),0)>0));
				}
				run.set(c.top,"focus_turns",subtract(c.get("focus_turns"),1));
				run.set(c.top,"focused",c.get("focused")&&(compare(c.get("focus_turns"),0)>0));
				run.set(c.top,"seized",false);
				if((!c.get("npc"))||(!same(c.get("ailments"),v.before))){
					run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
					run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
					run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
					run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
				}
				run.set(c.top,"reaction_used",c.get("full_action_used"));
				run.set(c.top,"bonus_used",false);
				run.set(c.top,"full_action_used",false);
				for(const $buff of c.items("buffs")){
					run.set($buff,"turns",subtract(fieldOf($buff,"turns",0),1));
					if(compare(fieldOf($buff,"turns",0),0)<=0){
						run.say(29,otherwise(fieldOf($buff,"name",""),()=>"A buff")+" wears off.");
						run.remove($buff);
					}
				}
				for(const $ended of v.before.filter(($ended)=>!among($ended,c.get("ailments")))){
					run.say(32,TABLES.conditions.cell($ended,"name")+" ends.");
				}
				if(c.get("freeze")){
					run.roll("thaw_roll",()=>run.dice(1,6,""));
					run.set(c.top,"freeze",compare(v.thaw_roll,6)<0);
					run.say(36,c.get("freeze")?"You stay frozen.":"You thaw.");
				}
				if(c.get("paralysis")){
					run.roll("paralysis_roll",()=>run.dice(1,4,""));
					run.set(c.top,"seized",same(v.paralysis_roll,1));
					run.say(40,c.get("seized")?"Paralysis takes your next turn.":"You can act next turn.");
				}
			},
			card:{
				title:(c,v)=>"End turn",
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":"",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Burn",result:"burning",when:(c,v)=>compare(v.burning,0)>0,value:(c,v)=>digits(v.burning)},
					{label:"Poison",result:"poisoning",when:(c,v)=>compare(v.poisoning,0)>0,value:(c,v)=>digits(v.poisoning)},
					{label:"Thaw roll",result:"thaw_roll",value:(c,v)=>digits(v.thaw_roll)},
					{label:"Paralysis roll",result:"paralysis_roll",value:(c,v)=>digits(v.paralysis_roll)},
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
				dice:{
					paralysis_roll:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					thaw_roll:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		roll_weather:{
			label:"Roll weather",
			inputs:{},
			reads:["character_name","npc","weather","whisper_rolls"],
			writes:["weather"],
			blanks:{"sky.natural":0,"sky.faces":[],"sky.dropped":[]},
			steps:(c,v,run)=>{
				run.roll("sky",()=>run.dice(1,highest(TABLES.weathers.ids.map(($each)=>TABLES.weathers.cell($each,"up_to"))),""));
				v.picked_weather=nth(TABLES.weathers.ids.filter(($each)=>compare(v.sky,TABLES.weathers.cell($each,"up_to"))<=0),1,"");
				run.set(c.top,"weather",v.picked_weather);
			},
			card:{
				title:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name"),
				subtitle:(c,v)=>"Weather",
				text:(c,v)=>TABLES.weathers.cell(c.get("weather"),"effect"),
				colour:(c,v)=>TABLES.weathers.cell(c.get("weather"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Roll",result:"sky",value:(c,v)=>digits(v.sky)}],
				dice:{sky:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)}},
			},
		},
		share_weather:{
			label:"Send it to the party",
			inputs:{},
			reads:["character_name","npc","type1","weather","whisper_rolls"],
			isQuiet:true,
			steps:(c,v,run)=>{
				sendAction(run,"set_weather","party",TABLES.weathers.cell(c.get("weather"),"name"),{sky:c.get("weather")});
			},
			card:{
				title:(c,v)=>"Send it to the party",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		set_weather:{
			label:"Set weather",
			inputs:{sky:{label:"Sky",type:CHOICE,default:"clear",table:TABLES.weathers,title:"name"}},
			reads:["character_name","npc","weather","whisper_rolls"],
			writes:["weather"],
			steps:(c,v,run)=>{
				run.set(c.top,"weather",v.sky);
			},
			card:{
				title:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name"),
				subtitle:(c,v)=>"Weather",
				text:(c,v)=>TABLES.weathers.cell(c.get("weather"),"effect"),
				colour:(c,v)=>TABLES.weathers.cell(c.get("weather"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		roll_loot:{
			label:"Roll loot",
			inputs:{},
			reads:["character_name"],
			blanks:{"shelf.natural":0,"shelf.faces":[],"shelf.dropped":[],"pick.natural":0,"pick.faces":[],"pick.dropped":[]},
			steps:(c,v,run)=>{
				run.roll("shelf",()=>run.dice(1,highest(TABLES.item_kinds.ids.map(($each)=>TABLES.item_kinds.cell($each,"up_to"))),""));
				v.sort=nth(TABLES.item_kinds.ids.filter(($each)=>compare(v.shelf,TABLES.item_kinds.cell($each,"up_to"))<=0),1,"");
				v.stock=TABLES.catalogue.ids.filter(($each)=>same(TABLES.catalogue.cell($each,"kind"),v.sort));
				run.roll("pick",()=>run.dice(1,v.stock.length,""));
				v.loot=nth(v.stock,floor(v.pick),"");
			},
			card:{
				title:(c,v)=>TABLES.catalogue.cell(v.loot,"name"),
				subtitle:(c,v)=>"Loot: "+TABLES.item_kinds.cell(v.sort,"name"),
				text:(c,v)=>FUNCTIONS.item_summary(c,v.loot),
				colour:(c,v)=>TABLES.item_kinds.cell(v.sort,"colour"),
				whisper:(c,v)=>true,
				lines:[],
				dice:{
					pick:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					shelf:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		undo:{
			label:"Undo",
			inputs:{},
			reads:["character_name","npc","type1","whisper_rolls"],
			writes:["abilities","abilities.ability","abilities.effect","abilities.granted","abilities.inflicts","abilities.name","abilities.rank","abilities.tier","abilities.use","ac_bonus","accuracy_bonus","advantage","backpack","belly","belly_bonus","biped","bleed","bleed_turns","blur","blur_turns","body_size","bonus_used","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","character_kind","character_name","constitution","constitution_evolution","constitution_growth","constitution_spent","constitution_training","danger","defence_first","defense_bonus","description","dexterity","dexterity_evolution","dexterity_growth","dexterity_spent","dexterity_training","disadvantage","dodging","dungeon_type1","dungeon_type2","dungeon_type3","evolved_form","extra_moves","facing_fear","fear","fear_turns","feared","finds","finds.depth","finds.find","finds.taken","finds.title","finds.unidentified","flinch","flinch_turns","floors","floors.depth","floors.floor_money","floors.floor_weather","floors.remarks","floors.title","focus_turns","focused","foes","foes.depth","foes.foe_level","foes.foe_species","foes.number","foes.role","foes.title","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.name","former_forms.strength_past_growth","former_forms.wisdom_past_growth","freeze","full_action_used","hours_since_rest","hours_today","hp","hp_bonus","hp_per_constitution","ice_hp","ice_shield_spent","in_dungeon","intelligence","intelligence_evolution","intelligence_growth","intelligence_spent","intelligence_training","items","items.armour","items.count","items.dice","items.eaten","items.eaten_from","items.effect","items.equipped","items.filling","items.heals_hp","items.heals_pp","items.item","items.kind","items.name","items.resists","items.size","items.special_armour","items.strength_share","items.throw_accuracy","items.throw_type","items.unidentified","items.variation","items.wear","least_damage_percent","level","marked","marked_turns","money","moves","moves.category","moves.chance","moves.constitution_share","moves.dexterity_share","moves.dice","moves.drains","moves.earns_stab","moves.effect","moves.heals","moves.hits","moves.hp_cost","moves.inflicts","moves.intelligence_share","moves.lingers","moves.move","moves.move_accuracy","moves.move_type","moves.name","moves.percent","moves.pp_cost","moves.raises","moves.range","moves.reach","moves.rolls_to_hit","moves.strength_share","moves.tier","moves.timing","moves.turns","moves.wild","moves.wisdom_share","notes","notes.note","notes.title","npc","open_floor","paralysis","paralysis_turns","party_level","party_size","petrified","physical_accuracy_bonus","player","poison","poison_damage","poison_turns","pouch","pp","pp_bonus","pressure","prone","rage","rage_turns","reaction_used","rest_hunger","seized","sleep","slots_bonus","special_accuracy_bonus","special_defense_bonus","species","speed_bonus","strength","strength_evolution","strength_growth","strength_spent","strength_training","stun","stun_turns","sunlight","surprise","tangible","target_marked","throw_range_bonus","track_pp","traps","traps.depth","traps.harm","traps.title","traps.trap","true_immunities","type1","type2","weather","whisper_rolls","wisdom","wisdom_evolution","wisdom_growth","wisdom_spent","wisdom_training"],
			adds:["abilities","buffs","finds","floors","foes","former_forms","items","moves","notes","traps"],
			isForgotten:true,
			steps:(c,v,run)=>{
				undo(run);
			},
			card:{title:(c,v)=>"Undo",colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),lines:[]},
		},
		use_item:{
			label:"Use",
			list:"items",
			inputs:{},
			reads:["ailments","belly","belly_max","bleed","bleed_turns","blur","blur_turns","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","character_name","courage_tier","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","helpless","hp","hp_max","ice_hp","in_dungeon","intangible","items","items.called","items.count","items.effect","items.unidentified","items.unknown","known_abilities","level","marked","marked_turns","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","pp_max","pressure","rage","rage_turns","seized","sleep","stun","stun_turns","weather","whisper_rolls"],
			own:["items.belly_left","items.called","items.count","items.dice","items.eaten","items.eaten_from","items.effect","items.filling","items.form","items.heals_hp","items.heals_pp","items.item","items.kind","items.throw_type","items.unidentified","items.unknown"],
			writes:["belly","bleed","bleed_turns","blur","blur_turns","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","hp","ice_hp","items.unidentified","marked","marked_turns","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","rage","rage_turns","seized","sleep","stun","stun_turns","weather"],
			writesOwn:["items.count","items.eaten","items.eaten_from","items.unidentified"],
			adds:["buffs","items"],
			picks:["items"],
			picksOwn:["items.form","items.item","items.kind"],
			isTitledByRow:true,
			target:(c,v)=>((TABLES.item_kinds.cell(v.row.get("kind"),"swallowed")||same(v.row.get("kind"),"other"))||(((same(v.row.get("kind"),"orb")&&(!truth(v.row.get("form"))))&&(!truth(TABLES.catalogue.cell(v.row.get("item"),"weather"))))&&(!TABLES.catalogue.cell(v.row.get("item"),"gm_rules"))))?1:0,
			aim:takeAim,
			targetReads:{hp:readNumber,intangible:BOOLEAN.read},
			blanks:{
				studied:null,
				route:"",
				bite:0,
				used:"",
				hp_gain:0,
				pp_gain:0,
				hp_before:0,
				pp_before:0,
				cured:[],
				taken:0,
				condition:"",
				tier:"",
				dose:0,
				shrugged:"",
				source:"",
				raised:"",
				by:0,
				lasting:0,
				same:null,
				hp_change:0,
				pp_change:0,
				spread:"",
				damage:0,
				target:false,
				"target.character_name":"",
				"target.hp":0,
				"target.intangible":false,
				"damage.natural":0,
				"damage.faces":[],
				"damage.dropped":[],
			},
			steps:(c,v,run)=>{
				if(((truth(c.get("helpless"))&&(!v.target))&&(!v.row.get("unknown")))&&((compare(c.get("hp"),0)<=0)?TABLES.catalogue.cell(v.row.get("item"),"revives"):c.get("ailments").map(($each)=>among($each,TABLES.catalogue.cell(v.row.get("item"),"cures"))).some(truth))){
					run.say(1,"A teammate gives it to you.");
				}else{
					if(truth(c.get("helpless"))){
						run.forbid("You are "+c.get("helpless")+", and cannot act.");
					}
				}
				if(c.get("intangible")){
					run.forbid("You are intangible, and cannot handle items: "+v.row.get("called")+".");
				}
				if(compare(v.row.get("count"),1)<0){
					run.forbid("You have no "+v.row.get("called")+" left.");
				}
				if(TABLES.item_kinds.cell(v.row.get("kind"),"wearable")){
					run.forbid(v.row.get("called")+" works by being equipped.");
				}
				if(same(v.row.get("kind"),"throwable")){
					run.forbid(v.row.get("called")+" works by being thrown.");
				}
				if(same(v.row.get("item"),"feral_shard")){
					run.forbid("Press Evolve, on the Build tab, to use a Feral Shard.");
				}
				if(same(v.row.get("item"),"blank_orb")){
					run.forbid(v.row.get("called")+" holds no power yet.");
				}
				if(same(v.row.get("kind"),"orb")&&(!c.get("in_dungeon"))){
					run.forbid(v.row.get("called")+" works only inside a dungeon.");
				}
				if(((same(v.row.get("kind"),"food")&&(!v.target))&&(compare(c.get("belly"),c.get("belly_max"))>=0))&&same(add(v.row.get("heals_hp"),v.row.get("heals_pp")),0)){
					run.forbid("You are too full for "+v.row.get("called")+".");
				}
				if((v.target&&v["target.intangible"])&&(!same(v.row.get("kind"),"orb"))){
					run.forbid(v["target.character_name"]+" is intangible, and cannot take "+v.row.get("called")+".");
				}
				if(((v.target&&(compare(v["target.hp"],0)<=0))&&(!v.row.get("unknown")))&&(!TABLES.catalogue.cell(v.row.get("item"),"revives"))){
					run.forbid(v["target.character_name"]+" is knocked out, and "+v.row.get("called")+" cannot change that.");
				}
				if(same(v.row.get("kind"),"orb")&&c.get("pressure")){
					run.say(25,"Pressure may weaken this orb or stop it; the GM decides.");
				}
				v.portion=v.row.get("belly_left");
				if(!same(v.row.get("kind"),"utility")){
					run.set(v.row,"count",subtract(v.row.get("count"),1));
					run.set(v.row,"eaten",0);
					run.set(v.row,"eaten_from","");
					run.set(v.row,"unidentified",false);
				}
				if(TABLES.catalogue.cell(v.row.get("item"),"identifies")){
					v.studied=nth(c.items("items").filter(($thing)=>fieldOf($thing,"unknown",false)&&(compare(fieldOf($thing,"count",0),0)>0)),1,null);
					if(!truth(v.studied)){
						run.forbid("You have no unidentified seed to look up in "+v.row.get("called")+".");
					}
					run.set(v.studied,"unidentified",false);
					run.say(37,"It is "+fieldOf(v.studied,"called","")+". "+fieldOf(v.studied,"effect",""));
				}
				if(TABLES.catalogue.cell(v.row.get("item"),"gm_rules")){
					run.say(39,"The GM rules on what happens.");
				}
				if(same(v.row.get("kind"),"utility")||TABLES.catalogue.cell(v.row.get("item"),"gm_rules")){
					v.route="nobody";
				}else{
					v.route=truth(TABLES.catalogue.cell(v.row.get("item"),"dice"))?"blast":((truth(v.row.get("form"))||truth(TABLES.catalogue.cell(v.row.get("item"),"weather")))?"spread":(v.target?"target":(TABLES.catalogue.cell(v.row.get("item"),"aimed")?"unaimed":"user")));
				}
				if(same(v.route,"user")){
					v.bite=highest([0,lowest([v.portion,subtract(c.get("belly_max"),c.get("belly"))])]);
					if(compare(v.bite,0)>0){
						run.set(c.top,"belly",add(c.get("belly"),v.bite));
					}
					v.used=v.row.get("item");
					v.hp_gain=v.row.get("heals_hp");
					v.pp_gain=v.row.get("heals_pp");
					v.hp_before=c.get("hp");
					v.pp_before=c.get("pp");
					if(compare(v.hp_gain,0)>0){
						run.set(c.top,"hp",add(c.get("hp"),v.hp_gain));
					}
					if(compare(v.pp_gain,0)>0){
						run.set(c.top,"pp",add(c.get("pp"),v.pp_gain));
					}
					for(const $ended of c.get("ailments").filter(($ended)=>among($ended,TABLES.catalogue.cell(v.used,"cures")))){
						run.say(57,TABLES.conditions.cell($ended,"name")+" ends.");
					}
					v.cured=TABLES.catalogue.cell(v.used,"cures");
					for(const $mended of v.cured){
						run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
					}
					run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
					run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
					run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
					run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
					if(((compare(TABLES.catalogue.cell(v.used,"harm"),0)>0)||same(TABLES.catalogue.cell(v.used,"inflicts"),"poison"))&&FUNCTIONS.has(c,"purple_blood")){
						run.say(66,"Purple Blood shrugs off the toxin.");
					}else{
						v.taken=TABLES.catalogue.cell(v.used,"harm");
						if(compare(v.taken,0)>0){
							if(c.get("sleep")||c.get("petrified")){
								run.say(70,"The pain rouses you.");
							}
							run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
							run.set(c.top,"sleep",false);
							run.set(c.top,"petrified",false);
						}
						if(truth(TABLES.catalogue.cell(v.used,"inflicts"))){
							v.condition=TABLES.catalogue.cell(v.used,"inflicts");
							v.tier="normal";
							v.dose=TABLES.catalogue.cell(v.used,"harm");
							v.shrugged=FUNCTIONS.shrug(c,v.condition,v.tier);
							if(truth(v.shrugged)){
								run.say(80,v.shrugged);
							}else{
								if(same(v.condition,"burn")&&(!c.get("burn"))){
									run.set(c.top,"burn_damage",0);
								}
								if(same(v.condition,"poison")&&(!c.get("poison"))){
									run.set(c.top,"poison_damage",0);
								}
								run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),true);
								run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
								if(same(v.condition,"freeze")){
									run.set(c.top,"ice_hp",multiply(3,c.get("level")));
								}
								if(same(v.condition,"fear")){
									run.set(c.top,"feared","");
									run.set(c.top,"facing_fear",true);
								}
								if(same(v.condition,"burn")&&(compare(v.dose,0)>0)){
									run.set(c.top,"burn_damage",floor(v.dose));
								}
								if(same(v.condition,"poison")&&(compare(v.dose,0)>0)){
									run.set(c.top,"poison_damage",floor(v.dose));
								}
								run.say(96,TABLES.conditions.cell(v.condition,"name")+": "+TABLES.conditions.cell(v.condition,"effect"));
							}
						}
					}
					if(truth(TABLES.catalogue.cell(v.used,"raises"))&&(!TABLES.item_kinds.cell(TABLES.catalogue.cell(v.used,"kind"),"wearable"))){
						v.source=TABLES.catalogue.cell(v.used,"name");
						v.raised=TABLES.catalogue.cell(v.used,"raises");
						v.by=TABLES.catalogue.cell(v.used,"percent");
						v.lasting=TABLES.catalogue.cell(v.used,"turns");
						v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
						if(!truth(v.same)){
							v.same=run.add("buffs",{name:v.source});
						}
						run.set(v.same,"raises",v.raised);
						run.set(v.same,"percent",floor(v.by));
						run.set(v.same,"turns",floor(v.lasting));
						run.say(108,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
					}
					if(truth(TABLES.catalogue.cell(v.used,"weather"))){
						run.set(c.top,"weather",TABLES.catalogue.cell(v.used,"weather"));
					}
					v.hp_change=subtract(c.get("hp"),v.hp_before);
					v.pp_change=subtract(c.get("pp"),v.pp_before);
				}
				if(same(v.route,"spread")){
					v.spread=truth(TABLES.catalogue.cell(v.row.get("item"),"weather"))?"team":v.row.get("form");
					if(TABLES.orb_variations.cell(v.spread,"user")){
						v.used=v.row.get("item");
						v.hp_gain=v.row.get("heals_hp");
						v.pp_gain=v.row.get("heals_pp");
						v.hp_before=c.get("hp");
						v.pp_before=c.get("pp");
						if(compare(v.hp_gain,0)>0){
							run.set(c.top,"hp",add(c.get("hp"),v.hp_gain));
						}
						if(compare(v.pp_gain,0)>0){
							run.set(c.top,"pp",add(c.get("pp"),v.pp_gain));
						}
						for(const $ended of c.get("ailments").filter(($ended)=>among($ended,TABLES.catalogue.cell(v.used,"cures")))){
							run.say(126,TABLES.conditions.cell($ended,"name")+" ends.");
						}
						v.cured=TABLES.catalogue.cell(v.used,"cures");
						for(const $mended of v.cured){
							run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
						}
						run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
						run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
						run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
						run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
						if(((compare(TABLES.catalogue.cell(v.used,"harm"),0)>0)||same(TABLES.catalogue.cell(v.used,"inflicts"),"poison"))&&FUNCTIONS.has(c,"purple_blood")){
							run.say(135,"Purple Blood shrugs off the toxin.");
						}else{
							v.taken=TABLES.catalogue.cell(v.used,"harm");
							if(compare(v.taken,0)>0){
								if(c.get("sleep")||c.get("petrified")){
									run.say(139,"The pain rouses you.");
								}
								run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
								run.set(c.top,"sleep",false);
								run.set(c.top,"petrified",false);
							}
							if(truth(TABLES.catalogue.cell(v.used,"inflicts"))){
								v.condition=TABLES.catalogue.cell(v.used,"inflicts");
								v.tier="normal";
								v.dose=TABLES.catalogue.cell(v.used,"harm");
								v.shrugged=FUNCTIONS.shrug(c,v.condition,v.tier);
								if(truth(v.shrugged)){
									run.say(149,v.shrugged);
								}else{
									if(same(v.condition,"burn")&&(!c.get("burn"))){
										run.set(c.top,"burn_damage",0);
									}
									if(same(v.condition,"poison")&&(!c.get("poison"))){
										run.set(c.top,"poison_damage",0);
									}
									run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),true);
									run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
									if(same(v.condition,"freeze")){
										run.set(c.top,"ice_hp",multiply(3,c.get("level")));
									}
									if(same(v.condition,"fear")){
										run.set(c.top,"feared","");
										run.set(c.top,"facing_fear",true);
									}
									if(same(v.condition,"burn")&&(compare(v.dose,0)>0)){
										run.set(c.top,"burn_damage",floor(v.dose));
									}
									if(same(v.condition,"poison")&&(compare(v.dose,0)>0)){
										run.set(c.top,"poison_damage",floor(v.dose));
									}
									run.say(165,TABLES.conditions.cell(v.condition,"name")+": "+TABLES.conditions.cell(v.condition,"effect"));
								}
							}
						}
						if(truth(TABLES.catalogue.cell(v.used,"raises"))&&(!TABLES.item_kinds.cell(TABLES.catalogue.cell(v.used,"kind"),"wearable"))){
							v.source=TABLES.catalogue.cell(v.used,"name");
							v.raised=TABLES.catalogue.cell(v.used,"raises");
							v.by=TABLES.catalogue.cell(v.used,"percent");
							v.lasting=TABLES.catalogue.cell(v.used,"turns");
							v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
							if(!truth(v.same)){
								v.same=run.add("buffs",{name:v.source});
							}
							run.set(v.same,"raises",v.raised);
							run.set(v.same,"percent",floor(v.by));
							run.set(v.same,"turns",floor(v.lasting));
							run.say(177,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
						}
						if(truth(TABLES.catalogue.cell(v.used,"weather"))){
							run.set(c.top,"weather",TABLES.catalogue.cell(v.used,"weather"));
						}
						v.hp_change=subtract(c.get("hp"),v.hp_before);
						v.pp_change=subtract(c.get("pp"),v.pp_before);
					}
					if(TABLES.orb_variations.cell(v.spread,"party")&&(truth(TABLES.catalogue.cell(v.row.get("item"),"weather"))||(!c.get("npc")))){
						sendAction(run,"affected","party","Each teammate",{used:v.row.get("item"),hp_gain:v.row.get("heals_hp"),pp_gain:v.row.get("heals_pp"),spared:c.get("npc")?"":c.get("character_name")});
					}
					if(TABLES.orb_variations.cell(v.spread,"area")||(c.get("npc")&&(!truth(TABLES.catalogue.cell(v.row.get("item"),"weather"))))){
						sendAction(run,"affected","area","Each "+(same(v.spread,"enemies")?"enemy":(same(v.spread,"team")?"ally":"other Pok\u00e9mon in reach")),{used:v.row.get("item"),hp_gain:v.row.get("heals_hp"),pp_gain:v.row.get("heals_pp"),spared:c.get("npc")?"":c.get("character_name")});
					}
				}
				if(same(v.route,"target")){
					sendAction(run,"affected","target","Apply",{used:v.row.get("item"),hp_gain:v.row.get("heals_hp"),pp_gain:v.row.get("heals_pp"),portion:v.portion});
				}
				if(same(v.route,"blast")){
					run.roll("damage",()=>throwText(run,v.row.get("dice")));
					if(v.target){
						sendAction(run,"struck","target","Apply",{aim:"hit",amount:floor(v.damage),type:v.row.get("throw_type"),category:"physical"});
					}
				}
				if(among(v.route,["blast","unaimed"])&&(!v.target)){
					run.say(193,"Nobody was picked with the crosshair, so apply it by hand.");
				}
			},
			card:{
				title:(c,v)=>v.row.get("called"),
				subtitle:(c,v)=>[TABLES.item_kinds.cell(v.row.get("kind"),"name"),v.target?("on "+v["target.character_name"]):""].filter(Boolean).join(" \u00b7 "),
				text:(c,v)=>[v.row.get("effect"),truth(TABLES.catalogue.cell(v.row.get("item"),"weather"))?"":TABLES.orb_variations.cell(v.row.get("form"),"effect")].filter(Boolean).join(" "),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Damage",result:"damage",value:(c,v)=>digits(v.damage)},
					{
						label:"HP",
						when:(c,v)=>!same(v.hp_change,0),
						value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max")),
						detail:(c,v)=>signed(v.hp_change),
					},
					{
						label:"PP",
						when:(c,v)=>!same(v.pp_change,0),
						value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max")),
						detail:(c,v)=>signed(v.pp_change),
					},
					{
						label:"Belly",
						when:(c,v)=>compare(v.bite,0)>0,
						value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),
						detail:(c,v)=>signed(v.bite),
					},
					{
						label:"Left",
						value:(c,v)=>digits(v.row.get("count")),
						detail:(c,v)=>(compare(v.row.get("belly_left"),v.row.get("filling"))<0)?("one of them with "+digits(v.row.get("belly_left"))+" Belly to go"):"",
					},
				],
				dice:{damage:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)}},
			},
		},
		affected:{
			label:"Take its effect",
			inputs:{
				used:{label:"Item",type:CHOICE,default:"",table:TABLES.catalogue,optional:true,title:"name"},
				hp_gain:{label:"Restores HP",type:INTEGER,default:0,min:0},
				pp_gain:{label:"Restores PP",type:INTEGER,default:0,min:0},
				portion:{label:"Belly",type:NUMBER,default:0,min:0},
				spared:{label:"Who broke the orb",type:TEXT,default:""},
			},
			reads:["ailments","belly","belly_max","bleed","bleed_turns","blur","blur_turns","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","character_name","courage_tier","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","hp","hp_max","ice_hp","intangible","known_abilities","level","marked","marked_turns","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","pp_max","rage","rage_turns","seized","sleep","stun","stun_turns","weather","whisper_rolls"],
			writes:["belly","bleed","bleed_turns","blur","blur_turns","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","hp","ice_hp","marked","marked_turns","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","rage","rage_turns","seized","sleep","stun","stun_turns","weather"],
			adds:["buffs"],
			blanks:{
				bite:0,
				hp_before:0,
				pp_before:0,
				cured:[],
				taken:0,
				condition:"",
				tier:"",
				dose:0,
				shrugged:"",
				source:"",
				raised:"",
				by:0,
				lasting:0,
				same:null,
				hp_change:0,
				pp_change:0,
			},
			steps:(c,v,run)=>{
				if(((!same(v.spared,""))&&same(v.spared,c.get("character_name")))&&(!c.get("npc"))){
					run.say(1,"You broke this orb, and it does no more to you.");
				}else{
					if(c.get("intangible")&&(!same(TABLES.catalogue.cell(v.used,"kind"),"orb"))){
						run.say(3,"Immaterial: it passes through you.");
					}else{
						if(((compare(c.get("hp"),0)<=0)&&(!TABLES.catalogue.cell(v.used,"revives")))&&(!truth(TABLES.catalogue.cell(v.used,"weather")))){
							run.say(5,"You are knocked out, and it does nothing.");
						}else{
							v.bite=highest([0,lowest([v.portion,subtract(c.get("belly_max"),c.get("belly"))])]);
							if(compare(v.bite,0)>0){
								run.set(c.top,"belly",add(c.get("belly"),v.bite));
							}
							v.hp_before=c.get("hp");
							v.pp_before=c.get("pp");
							if(compare(v.hp_gain,0)>0){
								run.set(c.top,"hp",add(c.get("hp"),v.hp_gain));
							}
							if(compare(v.pp_gain,0)>0){
								run.set(c.top,"pp",add(c.get("pp"),v.pp_gain));
							}
							for(const $ended of c.get("ailments").filter(($ended)=>among($ended,TABLES.catalogue.cell(v.used,"cures")))){
								run.say(16,TABLES.conditions.cell($ended,"name")+" ends.");
							}
							v.cured=TABLES.catalogue.cell(v.used,"cures");
							for(const $mended of v.cured){
								run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
							}
							run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
							run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
							run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
							run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
							if(((compare(TABLES.catalogue.cell(v.used,"harm"),0)>0)||same(TABLES.catalogue.cell(v.used,"inflicts"),"poison"))&&FUNCTIONS.has(c,"purple_blood")){
								run.say(25,"Purple Blood shrugs off the toxin.");
							}else{
								v.taken=TABLES.catalogue.cell(v.used,"harm");
								if(compare(v.taken,0)>0){
									if(c.get("sleep")||c.get("petrified")){
										run.say(29,"The pain rouses you.");
									}
									run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
									run.set(c.top,"sleep",false);
									run.set(c.top,"petrified",false);
								}
								if(truth(TABLES.catalogue.cell(v.used,"inflicts"))){
									v.condition=TABLES.catalogue.cell(v.used,"inflicts");
									v.tier="normal";
									v.dose=TABLES.catalogue.cell(v.used,"harm");
									v.shrugged=FUNCTIONS.shrug(c,v.condition,v.tier);
									if(truth(v.shrugged)){
										run.say(39,v.shrugged);
									}else{
										if(same(v.condition,"burn")&&(!c.get("burn"))){
											run.set(c.top,"burn_damage",0);
										}
										if(same(v.condition,"poison")&&(!c.get("poison"))){
											run.set(c.top,"poison_damage",0);
										}
										run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),true);
										run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
										if(same(v.condition,"freeze")){
											run.set(c.top,"ice_hp",multiply(3,c.get("level")));
										}
										if(same(v.condition,"fear")){
											run.set(c.top,"feared","");
											run.set(c.top,"facing_fear",true);
										}
										if(same(v.condition,"burn")&&(compare(v.dose,0)>0)){
											run.set(c.top,"burn_damage",floor(v.dose));
										}
										if(same(v.condition,"poison")&&(compare(v.dose,0)>0)){
											run.set(c.top,"poison_damage",floor(v.dose));
										}
										run.say(55,TABLES.conditions.cell(v.condition,"name")+": "+TABLES.conditions.cell(v.condition,"effect"));
									}
								}
							}
							if(truth(TABLES.catalogue.cell(v.used,"raises"))&&(!TABLES.item_kinds.cell(TABLES.catalogue.cell(v.used,"kind"),"wearable"))){
								v.source=TABLES.catalogue.cell(v.used,"name");
								v.raised=TABLES.catalogue.cell(v.used,"raises");
								v.by=TABLES.catalogue.cell(v.used,"percent");
								v.lasting=TABLES.catalogue.cell(v.used,"turns");
								v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
								if(!truth(v.same)){
									v.same=run.add("buffs",{name:v.source});
								}
								run.set(v.same,"raises",v.raised);
								run.set(v.same,"percent",floor(v.by));
								run.set(v.same,"turns",floor(v.lasting));
								run.say(67,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
							}
							if(truth(TABLES.catalogue.cell(v.used,"weather"))){
								run.set(c.top,"weather",TABLES.catalogue.cell(v.used,"weather"));
							}
							v.hp_change=subtract(c.get("hp"),v.hp_before);
							v.pp_change=subtract(c.get("pp"),v.pp_before);
						}
					}
				}
			},
			card:{
				title:(c,v)=>otherwise(TABLES.catalogue.cell(v.used,"name"),()=>"Item"),
				colour:(c,v)=>TABLES.item_kinds.cell(TABLES.catalogue.cell(v.used,"kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"HP",
						when:(c,v)=>!same(v.hp_change,0),
						value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max")),
						detail:(c,v)=>signed(v.hp_change),
					},
					{
						label:"PP",
						when:(c,v)=>!same(v.pp_change,0),
						value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max")),
						detail:(c,v)=>signed(v.pp_change),
					},
					{
						label:"Belly",
						when:(c,v)=>compare(v.bite,0)>0,
						value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),
						detail:(c,v)=>signed(v.bite),
					},
				],
			},
		},
		eat:{
			label:"Eat part",
			list:"items",
			inputs:{points:{label:"Belly to eat (0 for as much as fits)",type:NUMBER,default:0,min:0}},
			reads:["ailments","belly","belly_max","bleed","bleed_turns","blur","blur_turns","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","character_name","courage_tier","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","helpless","hp","hp_max","ice_hp","intangible","items","known_abilities","level","marked","marked_turns","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","pp_max","rage","rage_turns","seized","sleep","stun","stun_turns","weather","whisper_rolls"],
			own:["items.belly_left","items.called","items.count","items.eaten","items.eaten_from","items.filling","items.heals_hp","items.heals_pp","items.item","items.kind","items.unidentified","items.unknown"],
			writes:["belly","bleed","bleed_turns","blur","blur_turns","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","hp","ice_hp","marked","marked_turns","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","rage","rage_turns","seized","sleep","stun","stun_turns","weather"],
			writesOwn:["items.count","items.eaten","items.eaten_from","items.unidentified"],
			adds:["buffs","items"],
			isTitledByRow:true,
			blanks:{
				used:"",
				hp_gain:0,
				pp_gain:0,
				hp_before:0,
				pp_before:0,
				cured:[],
				taken:0,
				condition:"",
				tier:"",
				dose:0,
				shrugged:"",
				source:"",
				raised:"",
				by:0,
				lasting:0,
				same:null,
				hp_change:0,
				pp_change:0,
			},
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				if(c.get("intangible")){
					run.forbid("You are intangible, and cannot handle items: "+v.row.get("called")+".");
				}
				if(compare(v.row.get("count"),1)<0){
					run.forbid("You have no "+v.row.get("called")+" left.");
				}
				if(v.row.get("unknown")||(compare(v.row.get("filling"),0)<=0)){
					run.forbid(v.row.get("called")+" is not food.");
				}
				if(compare(c.get("belly"),c.get("belly_max"))>=0){
					run.forbid("You are too full for "+v.row.get("called")+".");
				}
				v.portion=lowest([otherwise(v.points,()=>v.row.get("belly_left")),v.row.get("belly_left")]);
				v.bite=highest([0,lowest([v.portion,subtract(c.get("belly_max"),c.get("belly"))])]);
				if(compare(v.bite,0)>0){
					run.set(c.top,"belly",add(c.get("belly"),v.bite));
				}
				if(compare(v.bite,v.row.get("belly_left"))<0){
					run.set(v.row,"eaten",add(subtract(v.row.get("filling"),v.row.get("belly_left")),v.bite));
					run.set(v.row,"eaten_from",v.row.get("item"));
				}else{
					run.set(v.row,"count",subtract(v.row.get("count"),1));
					run.set(v.row,"eaten",0);
					run.set(v.row,"eaten_from","");
					run.set(v.row,"unidentified",false);
					v.used=v.row.get("item");
					v.hp_gain=v.row.get("heals_hp");
					v.pp_gain=v.row.get("heals_pp");
					v.hp_before=c.get("hp");
					v.pp_before=c.get("pp");
					if(compare(v.hp_gain,0)>0){
						run.set(c.top,"hp",add(c.get("hp"),v.hp_gain));
					}
					if(compare(v.pp_gain,0)>0){
						run.set(c.top,"pp",add(c.get("pp"),v.pp_gain));
					}
					for(const $ended of c.get("ailments").filter(($ended)=>among($ended,TABLES.catalogue.cell(v.used,"cures")))){
						run.say(31,TABLES.conditions.cell($ended,"name")+" ends.");
					}
					v.cured=TABLES.catalogue.cell(v.used,"cures");
					for(const $mended of v.cured){
						run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
					}
					run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
					run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
					run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
					run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
					if(((compare(TABLES.catalogue.cell(v.used,"harm"),0)>0)||same(TABLES.catalogue.cell(v.used,"inflicts"),"poison"))&&FUNCTIONS.has(c,"purple_blood")){
						run.say(40,"Purple Blood shrugs off the toxin.");
					}else{
						v.taken=TABLES.catalogue.cell(v.used,"harm");
						if(compare(v.taken,0)>0){
							if(c.get("sleep")||c.get("petrified")){
								run.say(44,"The pain rouses you.");
							}
							run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
							run.set(c.top,"sleep",false);
							run.set(c.top,"petrified",false);
						}
						if(truth(TABLES.catalogue.cell(v.used,"inflicts"))){
							v.condition=TABLES.catalogue.cell(v.used,"inflicts");
							v.tier="normal";
							v.dose=TABLES.catalogue.cell(v.used,"harm");
							v.shrugged=FUNCTIONS.shrug(c,v.condition,v.tier);
							if(truth(v.shrugged)){
								run.say(54,v.shrugged);
							}else{
								if(same(v.condition,"burn")&&(!c.get("burn"))){
									run.set(c.top,"burn_damage",0);
								}
								if(same(v.condition,"poison")&&(!c.get("poison"))){
									run.set(c.top,"poison_damage",0);
								}
								run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),true);
								run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
								if(same(v.condition,"freeze")){
									run.set(c.top,"ice_hp",multiply(3,c.get("level")));
								}
								if(same(v.condition,"fear")){
									run.set(c.top,"feared","");
									run.set(c.top,"facing_fear",true);
								}
								if(same(v.condition,"burn")&&(compare(v.dose,0)>0)){
									run.set(c.top,"burn_damage",floor(v.dose));
								}
								if(same(v.condition,"poison")&&(compare(v.dose,0)>0)){
									run.set(c.top,"poison_damage",floor(v.dose));
								}
								run.say(70,TABLES.conditions.cell(v.condition,"name")+": "+TABLES.conditions.cell(v.condition,"effect"));
							}
						}
					}
					if(truth(TABLES.catalogue.cell(v.used,"raises"))&&(!TABLES.item_kinds.cell(TABLES.catalogue.cell(v.used,"kind"),"wearable"))){
						v.source=TABLES.catalogue.cell(v.used,"name");
						v.raised=TABLES.catalogue.cell(v.used,"raises");
						v.by=TABLES.catalogue.cell(v.used,"percent");
						v.lasting=TABLES.catalogue.cell(v.used,"turns");
						v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
						if(!truth(v.same)){
							v.same=run.add("buffs",{name:v.source});
						}
						run.set(v.same,"raises",v.raised);
						run.set(v.same,"percent",floor(v.by));
						run.set(v.same,"turns",floor(v.lasting));
						run.say(82,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
					}
					if(truth(TABLES.catalogue.cell(v.used,"weather"))){
						run.set(c.top,"weather",TABLES.catalogue.cell(v.used,"weather"));
					}
					v.hp_change=subtract(c.get("hp"),v.hp_before);
					v.pp_change=subtract(c.get("pp"),v.pp_before);
				}
			},
			card:{
				title:(c,v)=>"Eat "+v.row.get("called"),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"HP",
						when:(c,v)=>!same(v.hp_change,0),
						value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max")),
						detail:(c,v)=>signed(v.hp_change),
					},
					{
						label:"PP",
						when:(c,v)=>!same(v.pp_change,0),
						value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max")),
						detail:(c,v)=>signed(v.pp_change),
					},
					{
						label:"Belly",
						when:(c,v)=>compare(v.bite,0)>0,
						value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),
						detail:(c,v)=>signed(v.bite),
					},
					{
						label:"Left",
						value:(c,v)=>digits(v.row.get("count")),
						detail:(c,v)=>(compare(v.row.get("belly_left"),v.row.get("filling"))<0)?("one of them with "+digits(v.row.get("belly_left"))+" Belly to go"):"",
					},
				],
			},
		},
		spread_dust:{
			label:"Fae Dust",
			list:"items",
			inputs:{},
			reads:["character_name","full_action_used","helpless","intangible","items","known_abilities","npc","whisper_rolls"],
			own:["items.belly_left","items.called","items.count","items.eaten","items.eaten_from","items.effect","items.filling","items.heals_hp","items.heals_pp","items.item","items.kind","items.unidentified","items.unknown"],
			writes:["full_action_used"],
			writesOwn:["items.count","items.eaten","items.eaten_from","items.unidentified"],
			adds:["items"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if(!FUNCTIONS.has(c,"fae_dust")){
					run.forbid("Only a Pok\u00e9mon with Fae Dust can grind "+v.row.get("called")+".");
				}
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"full_action_used",true);
				if(c.get("intangible")){
					run.forbid("You are intangible, and cannot handle items: "+v.row.get("called")+".");
				}
				if(compare(v.row.get("count"),1)<0){
					run.forbid("You have no "+v.row.get("called")+" left.");
				}
				if(!among(v.row.get("kind"),["berry","seed","food"])){
					run.forbid(v.row.get("called")+" is not a seed or a fruit.");
				}
				if(v.row.get("unknown")){
					run.forbid("Identify it first, since a Blast Seed cannot be ground.");
				}
				if(truth(TABLES.catalogue.cell(v.row.get("item"),"dice"))){
					run.forbid(v.row.get("called")+" cannot be ground.");
				}
				run.set(v.row,"count",subtract(v.row.get("count"),1));
				run.set(v.row,"eaten",0);
				run.set(v.row,"eaten_from","");
				run.set(v.row,"unidentified",false);
				if(TABLES.catalogue.cell(v.row.get("item"),"gm_rules")){
					run.say(20,"The GM rules on what happens.");
				}else{
					sendAction(run,"affected","area","Each Pok\u00e9mon in the dust",{used:v.row.get("item"),hp_gain:v.row.get("heals_hp"),pp_gain:v.row.get("heals_pp")});
				}
			},
			card:{
				title:(c,v)=>v.row.get("called"),
				subtitle:(c,v)=>"Fae Dust",
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Left",
						value:(c,v)=>digits(v.row.get("count")),
						detail:(c,v)=>(compare(v.row.get("belly_left"),v.row.get("filling"))<0)?("one of them with "+digits(v.row.get("belly_left"))+" Belly to go"):"",
					},
				],
			},
		},
		identify:{
			label:"Identify",
			list:"items",
			inputs:{},
			reads:["character_name","items","npc","whisper_rolls"],
			own:["items.called","items.effect","items.kind","items.unidentified","items.unknown"],
			writesOwn:["items.unidentified"],
			adds:["items"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if(!v.row.get("unknown")){
					run.forbid("You already know what "+v.row.get("called")+" is.");
				}
				run.set(v.row,"unidentified",false);
			},
			card:{
				title:(c,v)=>v.row.get("called"),
				subtitle:(c,v)=>"Identified",
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		give:{
			label:"Give",
			list:"items",
			inputs:{number:{label:"How many",when:(c,v)=>compare(v.row.get("count"),1)>0,type:INTEGER,default:1,min:1}},
			reads:["character_name","helpless","intangible","items","npc","whisper_rolls"],
			own:["items.belly_left","items.called","items.count","items.filling","items.form","items.item","items.kind","items.unknown"],
			writesOwn:["items.count"],
			adds:["items"],
			picks:["items"],
			picksOwn:["items.count"],
			target:(c,v)=>true?1:0,
			aim:takeAim,
			targetReads:{intangible:BOOLEAN.read},
			blanks:{target:false,"target.character_name":"","target.intangible":false},
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				if(c.get("intangible")){
					run.forbid("You are intangible, and cannot handle items: "+v.row.get("called")+".");
				}
				if(compare(v.row.get("count"),1)<0){
					run.forbid("You have no "+v.row.get("called")+" left.");
				}
				if(!v.target){
					run.forbid("Press the crosshair beside Give, and pick who gets "+v.row.get("called")+".");
				}
				if(!truth(v.row.get("item"))){
					run.forbid(v.row.get("called")+" is not from the book, so it cannot be handed over this way.");
				}
				if(v["target.intangible"]){
					run.forbid(v["target.character_name"]+" is intangible, and cannot hold "+v.row.get("called")+".");
				}
				if(compare(v.number,v.row.get("count"))>0){
					run.forbid("You have only "+digits(v.row.get("count"))+" of "+v.row.get("called")+".");
				}
				if(same(v.number,v.row.get("count"))&&(compare(v.row.get("belly_left"),v.row.get("filling"))<0)){
					run.forbid("One "+v.row.get("called")+" is part eaten. Share the rest with the crosshair beside Use.");
				}
				run.set(v.row,"count",subtract(v.row.get("count"),v.number));
				sendAction(run,"receive","target","Take "+v.row.get("called"),{gift:v.row.get("item"),sort:v.row.get("form"),number:v.number,unidentified:v.row.get("unknown")});
			},
			card:{
				title:(c,v)=>"Give "+v.row.get("called")+((compare(v.number,1)>0)?(" \u00d7 "+digits(v.number)):""),
				subtitle:(c,v)=>"to "+v["target.character_name"],
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Left",
						value:(c,v)=>digits(v.row.get("count")),
						detail:(c,v)=>(compare(v.row.get("belly_left"),v.row.get("filling"))<0)?("one of them with "+digits(v.row.get("belly_left"))+" Belly to go"):"",
					},
				],
			},
		},
		receive:{
			label:"Take an item",
			inputs:{
				gift:{label:"Gift",type:CHOICE,default:"oran_berry",table:TABLES.catalogue,title:"name"},
				sort:{label:"Sort",type:CHOICE,default:"",table:TABLES.orb_variations,optional:true,title:"name"},
				number:{label:"Number",type:INTEGER,default:1,min:1},
				unidentified:{label:"Unidentified",type:BOOLEAN,default:false},
			},
			reads:["character_name","items","items.count","items.eaten","items.form","items.item","items.unknown","npc","slots","slots_used","whisper_rolls"],
			writes:["items.count","items.eaten"],
			adds:["items"],
			steps:(c,v,run)=>{
				v.secret=v.unidentified&&same(TABLES.catalogue.cell(v.gift,"kind"),"seed");
				v.variety=same(TABLES.catalogue.cell(v.gift,"kind"),"orb")?v.sort:"";
				v.stack=nth(c.items("items").filter(($thing)=>(same(fieldOf($thing,"item",""),v.gift)&&same(fieldOf($thing,"form",""),v.variety))&&(!fieldOf($thing,"unknown",false))),1,null);
				if(truth(v.stack)&&(!v.secret)){
					run.set(v.stack,"eaten",(compare(fieldOf(v.stack,"count",0),0)>0)?fieldOf(v.stack,"eaten",0):0);
					run.set(v.stack,"count",add(fieldOf(v.stack,"count",0),v.number));
				}else{
					run.add("items",{unidentified:v.secret,item:v.gift,variation:v.variety,count:v.number});
				}
				if(compare(c.get("slots_used"),c.get("slots"))>0){
					run.say(8,"Your bag is overfull: "+digits(c.get("slots_used"))+" of "+digits(c.get("slots"))+" slots.");
				}
			},
			card:{
				title:(c,v)=>"Take "+(v.secret?"Unidentified seed":[TABLES.orb_variations.cell(v.variety,"name"),TABLES.catalogue.cell(v.gift,"name")].filter(Boolean).join(" "))+((compare(v.number,1)>0)?(" \u00d7 "+digits(v.number)):""),
				text:(c,v)=>v.secret?"":FUNCTIONS.item_summary(c,v.gift),
				colour:(c,v)=>TABLES.item_kinds.cell(TABLES.catalogue.cell(v.gift,"kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		receive_money:{
			label:"Take money",
			inputs:{amount:{label:"Amount",type:INTEGER,default:0,min:0}},
			reads:["character_name","money","npc","type1","whisper_rolls"],
			writes:["money"],
			steps:(c,v,run)=>{
				run.set(c.top,"money",add(c.get("money"),v.amount));
			},
			card:{
				title:(c,v)=>"Take "+digits(v.amount)+" Pok\u00e9Bucks",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Pok\u00e9Bucks",value:(c,v)=>digits(c.get("money"))}],
			},
		},
		use_move:{
			label:"Use",
			list:"moves",
			inputs:{},
			reads:["advantage","biped","bleed","bleed_turns","blur","blur_turns","body_size","bonus_used","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","character_name","courage_tier","disadvantage","effective_strength","effective_wisdom","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","full_action_used","guts_factor","helpless","hp","hp_max","ice_hp","intangible","knockback","known_abilities","level","marked","marked_turns","moves","moves.category","moves.hp_cost","moves.pp_cost","moves.timing","npc","own_types","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","pp_max","pressured","prone","rage","rage_turns","reaction_used","sleep","stun","stun_turns","target_marked","track_pp","weather","whisper_rolls"],
			own:["moves.category","moves.chance","moves.damaging","moves.dice","moves.drains","moves.earns_stab","moves.effect","moves.heals","moves.hit_bonus","moves.hits","moves.hp_cost","moves.inflicts","moves.lingers","moves.move","moves.move_type","moves.name","moves.percent","moves.pp_cost","moves.raises","moves.range","moves.reach","moves.rolls_to_hit","moves.stat_damage","moves.tier","moves.timing","moves.turns"],
			writes:["bleed","bleed_turns","blur","blur_turns","bonus_used","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","facing_fear","fear","fear_turns","feared","flinch","flinch_turns","freeze","hp","ice_hp","marked","marked_turns","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","prone","rage","rage_turns","reaction_used","sleep","stun","stun_turns"],
			adds:["buffs"],
			picks:["moves"],
			picksOwn:["moves.reach"],
			isTitledByRow:true,
			target:(c,v)=>among(v.row.get("reach"),["one","ally"])?1:0,
			aim:takeAim,
			targetReads:{ac:readNumber,body_size:TEXT.read,dodging:BOOLEAN.read,effective_wisdom:readNumber,marked:BOOLEAN.read,prone:BOOLEAN.read,steadfast:BOOLEAN.read},
			blanks:{
				bonus:0,
				afraid:false,
				favoured:false,
				hindered:false,
				edge:"",
				scent:0,
				to_hit:0,
				critical:false,
				fumble:false,
				healing_dice:0,
				healing:0,
				source:"",
				raised:"",
				by:0,
				lasting:0,
				amount:0,
				regained:0,
				same:null,
				chance_roll:0,
				damage_dice:0,
				share:0,
				boost:0,
				is_physical:false,
				burn_cut:0,
				critical_boost:0,
				damage:0,
				factors:"",
				side_damage:0,
				festers:false,
				harm:0,
				each_turn:0,
				sure:false,
				element:"",
				sort:"",
				leech:0,
				potency:"",
				blows:0,
				hit:false,
				connects:false,
				pushed:0,
				collision:0,
				condition:"",
				dose:0,
				shrugged:"",
				target:false,
				"target.ac":0,
				"target.body_size":"",
				"target.character_name":"",
				"target.dodging":false,
				"target.effective_wisdom":0,
				"target.marked":false,
				"target.prone":false,
				"target.steadfast":false,
				"to_hit.natural":0,
				"to_hit.faces":[],
				"to_hit.dropped":[],
				"healing_dice.natural":0,
				"healing_dice.faces":[],
				"healing_dice.dropped":[],
				"chance_roll.natural":0,
				"chance_roll.faces":[],
				"chance_roll.dropped":[],
				"damage_dice.natural":0,
				"damage_dice.faces":[],
				"damage_dice.dropped":[],
				"side_damage.natural":0,
				"side_damage.faces":[],
				"side_damage.dropped":[],
			},
			steps:(c,v,run)=>{
				if(truth(FUNCTIONS.obstacle(c,v.row))){
					run.forbid(otherwise(v.row.get("name"),()=>"This move")+" "+FUNCTIONS.obstacle(c,v.row)+".");
				}
				v.price=v.row.get("pp_cost");
				v.cost=FUNCTIONS.pp_price(c,floor(v.price));
				if((compare(v.cost,0)>0)&&(compare(c.get("pp"),v.cost)<0)){
					run.forbid("That needs "+digits(v.cost)+" PP"+(c.get("pressured")?" under Pressure":"")+", and you have "+digits(c.get("pp"))+".");
				}
				if(compare(v.cost,0)>0){
					run.set(c.top,"pp",subtract(c.get("pp"),v.cost));
				}
				if(compare(v.row.get("hp_cost"),0)>0){
					run.set(c.top,"hp",subtract(c.get("hp"),v.row.get("hp_cost")));
				}
				if(same(v.row.get("timing"),"bonus")){
					run.set(c.top,"bonus_used",true);
				}
				if(same(v.row.get("timing"),"reaction")){
					run.set(c.top,"reaction_used",true);
				}
				v.helpful=v.row.get("heals")||among(v.row.get("reach"),["ally","allies"]);
				if(v.row.get("rolls_to_hit")&&(!v.helpful)){
					v.bonus=v.row.get("hit_bonus");
					v.afraid=c.get("fear")&&((v.target&&truth(c.get("feared")))?same(v["target.character_name"],c.get("feared")):c.get("facing_fear"));
					v.favoured=c.get("advantage")||v["target.prone"];
					v.hindered=c.get("disadvantage")||v.afraid;
					v.edge=same(v.favoured,v.hindered)?"":(v.favoured?" with advantage":(v.afraid?" with disadvantage from Fear":" with disadvantage"));
					v.scent=(c.get("target_marked")||v["target.marked"])?4:0;
					run.roll("to_hit",()=>add(add(add(same(v.favoured,v.hindered)?run.dice(1,20,""):(v.favoured?run.dice(2,20,"kh1"):run.dice(2,20,"kl1")),v.bonus),TABLES.weathers.cell(c.get("weather"),"accuracy")),v.scent));
					v.critical=same(v["to_hit.natural"],20);
					v.fumble=same(v["to_hit.natural"],1);
					if(v.fumble&&c.get("biped")){
						run.set(c.top,"prone",true);
					}
				}
				if(v.helpful){
					if(v.row.get("heals")){
						run.roll("healing_dice",()=>throwText(run,v.row.get("dice")));
						v.healing=highest([0,floor(add(v.healing_dice,v.row.get("stat_damage")))]);
					}
					v.source=otherwise(v.row.get("name"),()=>"Move");
					v.raised=v.row.get("raises");
					v.by=v.row.get("percent");
					v.lasting=v.row.get("turns");
					if(among(v.row.get("reach"),["area","allies"])){
						sendAction(run,"aided","area","Apply",{source:v.source,amount:floor(v.healing),raised:v.raised,by:floor(v.by),lasting:floor(v.lasting)});
					}else{
						if(v.target){
							sendAction(run,"aided","target","Apply",{source:v.source,amount:floor(v.healing),raised:v.raised,by:floor(v.by),lasting:floor(v.lasting)});
						}else{
							if(v.row.get("heals")&&(compare(c.get("hp"),0)>0)){
								v.amount=v.healing;
								v.regained=clamp(subtract(c.get("hp_max"),c.get("hp")),0,v.amount);
								if(compare(v.regained,0)>0){
									run.set(c.top,"hp",add(c.get("hp"),v.regained));
								}
							}
							if(truth(v.row.get("raises"))){
								v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
								if(!truth(v.same)){
									v.same=run.add("buffs",{name:v.source});
								}
								run.set(v.same,"raises",v.raised);
								run.set(v.same,"percent",floor(v.by));
								run.set(v.same,"turns",floor(v.lasting));
								run.say(51,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
							}
						}
					}
				}
				if(((truth(v.row.get("inflicts"))&&(compare(v.row.get("chance"),100)<0))&&(!v.fumble))&&(same(v.row.get("reach"),"self")||(!v.helpful))){
					run.roll("chance_roll",()=>run.dice(1,100,""));
				}
				v.ailing=(compare(v.chance_roll,v.row.get("chance"))<=0)?v.row.get("inflicts"):"";
				if(!v.helpful){
					if(v.row.get("damaging")){
						run.roll("damage_dice",()=>throwText(run,v.row.get("dice")));
						v.share=v.row.get("stat_damage");
						v.boost=(v.row.get("earns_stab")&&among(v.row.get("move_type"),c.get("own_types")))?divide(3,2):1;
						v.is_physical=same(v.row.get("category"),"physical");
						v.burn_cut=(c.get("burn")&&v.is_physical)?divide(1,2):1;
						v.critical_boost=v.critical?2:1;
						v.damage=v.fumble?0:highest([0,floor(multiply(multiply(multiply(multiply(add(v.damage_dice,v.share),v.boost),v.critical_boost),v.burn_cut),c.get("guts_factor")))]);
						v.factors=(FUNCTIONS.times(c,v.critical_boost,"critical")+FUNCTIONS.times(c,v.burn_cut,"Burn"))+FUNCTIONS.times(c,c.get("guts_factor"),"Guts");
					}
					if(truth(TABLES.move_book.cell(v.row.get("move"),"side_dice"))&&(!v.fumble)){
						run.roll("side_damage",()=>throwText(run,TABLES.move_book.cell(v.row.get("move"),"side_dice")));
					}
					if(compare(TABLES.move_book.cell(v.row.get("move"),"side_factor"),0)>0){
						v.side_damage=floor(multiply(v.damage,TABLES.move_book.cell(v.row.get("move"),"side_factor")));
					}
					if(truth(v.row.get("raises"))){
						v.source=otherwise(v.row.get("name"),()=>"Move");
						v.raised=v.row.get("raises");
						v.by=v.row.get("percent");
						v.lasting=v.row.get("turns");
						v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
						if(!truth(v.same)){
							v.same=run.add("buffs",{name:v.source});
						}
						run.set(v.same,"raises",v.raised);
						run.set(v.same,"percent",floor(v.by));
						run.set(v.same,"turns",floor(v.lasting));
						run.say(80,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
					}
					v.festers=among(v.row.get("inflicts"),["burn","poison"]);
					v.harm=((v.festers&&same(v.row.get("lingers"),0))&&(!truth(v.ailing)))?0:(((v.target&&TABLES.move_book.cell(v.row.get("move"),"fools"))&&(compare(v["target.effective_wisdom"],c.get("effective_wisdom"))<0))?v.side_damage:v.damage);
					v.each_turn=(v.festers&&(compare(v.row.get("lingers"),0)>0))?highest([1,floor(divide(multiply(v.harm,v.row.get("lingers")),100))]):0;
					if(v.target){
						v.sure=!v.row.get("rolls_to_hit");
						v.element=v.row.get("move_type");
						v.sort=v.row.get("category");
						v.leech=v.row.get("drains");
						v.potency=v.row.get("tier");
						v.blows=v.row.get("hits");
						v.hit=(v.sure||v.critical)||((!v.fumble)&&(compare(v.to_hit,v["target.ac"])>=0));
						if((v.hit&&((compare(v.harm,0)>0)||truth(v.ailing)))||v["target.dodging"]){
							sendAction(run,"struck","target",v.hit?"Apply":"End the dodge",{
								aim:v.hit?"hit":"miss",
								amount:floor(v.hit?v.harm:0),
								type:v.element,
								category:v.sort,
								condition:v.ailing,
								drain:floor(v.leech),
								tier:v.potency,
								hits:floor(v.blows),
								per_turn:floor(v.each_turn),
								attacker:same(v.ailing,"fear")?c.get("character_name"):"",
							});
						}
					}
					if((same(v.row.get("reach"),"area")&&(!v.fumble))&&((compare(v.harm,0)>0)||truth(v.ailing))){
						sendAction(run,"struck","area","Apply",{
							aim:(v.row.get("rolls_to_hit")&&(!v.critical))?"roll":"hit",
							attack_roll:floor(subtract(v.to_hit,v.scent)),
							amount:floor(v.harm),
							type:v.row.get("move_type"),
							category:v.row.get("category"),
							condition:v.ailing,
							drain:v.row.get("drains"),
							tier:v.row.get("tier"),
							hits:v.row.get("hits"),
							per_turn:floor(v.each_turn),
							attacker:same(v.ailing,"fear")?c.get("character_name"):"",
						});
					}
					v.connects=v.target?v.hit:(!v.fumble);
					if(((v.connects&&(compare(v.side_damage,0)>0))&&(!TABLES.move_book.cell(v.row.get("move"),"fools")))&&(!(truth(TABLES.move_book.cell(v.row.get("move"),"side_dice"))&&v["target.steadfast"]))){
						sendAction(run,"spill","self",truth(TABLES.move_book.cell(v.row.get("move"),"side_dice"))?"Collision":"Leap",{
							cause:truth(TABLES.move_book.cell(v.row.get("move"),"side_dice"))?"Collision":"Leap",
							amount:floor(v.side_damage),
							type:v.row.get("move_type"),
							category:v.row.get("category"),
						});
					}
					if(((v.connects&&v.row.get("damaging"))&&(compare(c.get("knockback"),0)>0))&&(!(v.target&&(v["target.steadfast"]||(compare((TABLES.body_sizes.ids.indexOf(v["target.body_size"])+1),(TABLES.body_sizes.ids.indexOf(c.get("body_size"))+1))>=0))))){
						v.pushed=c.get("knockback");
						v.collision=floor(multiply(c.get("effective_strength"),TABLES.ability_book.cell("heavy_punches","collision_share")));
						run.say(102,"Heavy Punches: "+(v.target?"the target":("a target smaller than "+TABLES.body_sizes.cell(c.get("body_size"),"name")))+" is pushed "+digits(v.pushed)+" square"+((compare(v.pushed,1)>0)?"s":"")+". A collision deals "+digits(v.collision)+" to both.");
						sendAction(run,"spill","self","Heavy Punches collision",{cause:"Collision",amount:floor(v.collision)});
					}
				}
				if(same(v.row.get("reach"),"self")&&truth(v.ailing)){
					v.condition=v.ailing;
					v.dose=otherwise(v.each_turn,()=>v.damage);
					v.shrugged=FUNCTIONS.shrug(c,v.condition,v.row.get("tier"));
					if(truth(v.shrugged)){
						run.say(109,v.shrugged);
					}else{
						if(same(v.condition,"burn")&&(!c.get("burn"))){
							run.set(c.top,"burn_damage",0);
						}
						if(same(v.condition,"poison")&&(!c.get("poison"))){
							run.set(c.top,"poison_damage",0);
						}
						run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),true);
						run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","marked","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","marked_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
						if(same(v.condition,"freeze")){
							run.set(c.top,"ice_hp",multiply(3,c.get("level")));
						}
						if(same(v.condition,"fear")){
							run.set(c.top,"feared","");
							run.set(c.top,"facing_fear",true);
						}
						if(same(v.condition,"burn")&&(compare(v.dose,0)>0)){
							run.set(c.top,"burn_damage",floor(v.dose));
						}
						if(same(v.condition,"poison")&&(compare(v.dose,0)>0)){
							run.set(c.top,"poison_damage",floor(v.dose));
						}
						run.say(125,TABLES.conditions.cell(v.condition,"name")+": "+TABLES.conditions.cell(v.condition,"effect"));
					}
				}
			},
			card:{
				title:(c,v)=>otherwise(v.row.get("name"),()=>"Move"),
				subtitle:(c,v)=>[TABLES.types.cell(v.row.get("move_type"),"name"),TABLES.categories.cell(v.row.get("category"),"name"),(!same(v.row.get("timing"),"action"))?TABLES.timings.cell(v.row.get("timing"),"name"):"",v.target?("at "+v["target.character_name"]):v.row.get("range")].filter(Boolean).join(" \u00b7 "),
				banner:(c,v)=>v.critical?"Critical hit!":(v.fumble?(c.get("biped")?"Fumble! You fall prone":"Fumble!"):((v.helpful||(!v.target))?"":(v.hit?"Hit":"Miss"))),
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.types.cell(v.row.get("move_type"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				tone:(c,v)=>v.critical?"critical":(v.hit?"success":((v.fumble||(v.target&&(!v.helpful)))?"failure":"")),
				lines:[
					{
						label:"To hit",
						result:"to_hit",
						value:(c,v)=>digits(v.to_hit),
						detail:(c,v)=>"rolled "+digits(v["to_hit.natural"])+v.edge+", "+signed(subtract(v.to_hit,v["to_hit.natural"])),
					},
					{
						label:"Damage",
						result:"damage",
						value:(c,v)=>digits(v.damage),
						detail:(c,v)=>v.fumble?"a natural 1 misses":FUNCTIONS.damage_working(c,v.damage_dice,v.share,FUNCTIONS.times(c,v.boost,"STAB")+v.factors),
					},
					{
						label:"Hits",
						when:(c,v)=>v.row.get("damaging")&&(compare(v.row.get("hits"),1)>0),
						value:(c,v)=>digits(v.row.get("hits")),
						detail:(c,v)=>"each for this damage",
					},
					{label:"Dealt",when:(c,v)=>truth(TABLES.move_book.cell(v.row.get("move"),"dealt")),value:(c,v)=>TABLES.move_book.cell(v.row.get("move"),"dealt")},
					{
						label:"Collision",
						result:"side_damage",
						when:(c,v)=>truth(TABLES.move_book.cell(v.row.get("move"),"side_dice"))&&(!v.fumble),
						value:(c,v)=>digits(v.side_damage),
						detail:(c,v)=>TABLES.move_book.cell(v.row.get("move"),"side"),
					},
					{
						label:"If fooled",
						result:"side_damage",
						when:(c,v)=>TABLES.move_book.cell(v.row.get("move"),"fools"),
						value:(c,v)=>digits(v.side_damage),
						detail:(c,v)=>TABLES.move_book.cell(v.row.get("move"),"side"),
					},
					{
						label:"Leap",
						result:"side_damage",
						when:(c,v)=>(compare(TABLES.move_book.cell(v.row.get("move"),"side_factor"),0)>0)&&(!TABLES.move_book.cell(v.row.get("move"),"fools")),
						value:(c,v)=>digits(v.side_damage),
						detail:(c,v)=>TABLES.move_book.cell(v.row.get("move"),"side"),
					},
					{
						label:"Condition",
						result:"chance_roll",
						value:(c,v)=>digits(v.chance_roll),
						detail:(c,v)=>TABLES.conditions.cell(v.row.get("inflicts"),"name")+" on "+digits(v.row.get("chance"))+" or less: "+(truth(v.ailing)?"yes":"no"),
					},
					{
						label:"Each turn",
						result:"each_turn",
						when:(c,v)=>((compare(v.each_turn,0)>0)&&truth(v.ailing))&&(!v.fumble),
						value:(c,v)=>digits(v.each_turn),
						detail:(c,v)=>"from "+TABLES.conditions.cell(v.row.get("inflicts"),"name"),
					},
					{
						label:"Healing",
						result:"healing",
						value:(c,v)=>digits(v.healing),
						detail:(c,v)=>FUNCTIONS.damage_working(c,v.healing_dice,v.row.get("stat_damage"),""),
					},
					{label:"Regained",result:"regained",value:(c,v)=>digits(v.regained)},
					{label:"HP left",when:(c,v)=>compare(v.row.get("hp_cost"),0)>0,value:(c,v)=>digits(c.get("hp"))},
					{label:"PP left",when:(c,v)=>compare(v.cost,0)>0,value:(c,v)=>digits(c.get("pp"))},
				],
				dice:{
					chance_roll:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					damage_dice:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					healing_dice:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					side_damage:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					to_hit:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		throw:{
			label:"Throw",
			list:"items",
			inputs:{},
			reads:["advantage","biped","burn","character_name","disadvantage","effective_strength","facing_fear","fear","feared","full_action_used","guts_factor","helpless","intangible","items","npc","physical_accuracy","prone","target_marked","throw_factor","throw_range","weather","whisper_rolls"],
			own:["items.belly_left","items.called","items.count","items.dice","items.eaten","items.eaten_from","items.effect","items.heals_hp","items.heals_pp","items.item","items.kind","items.strength_share","items.throw_accuracy","items.throw_type","items.unidentified","items.wear"],
			writes:["full_action_used","prone"],
			writesOwn:["items.count","items.eaten","items.eaten_from","items.unidentified"],
			adds:["items"],
			picks:["items"],
			isTitledByRow:true,
			target:(c,v)=>true?1:0,
			aim:takeAim,
			targetReads:{ac:readNumber,dodging:BOOLEAN.read,marked:BOOLEAN.read,prone:BOOLEAN.read},
			blanks:{
				sure:false,
				harm:0,
				element:"",
				sort:"",
				leech:0,
				ailing:"",
				potency:"",
				blows:0,
				each_turn:0,
				hit:false,
				durability:0,
				target:false,
				"target.ac":0,
				"target.character_name":"",
				"target.dodging":false,
				"target.marked":false,
				"target.prone":false,
				"to_hit.natural":0,
				"to_hit.faces":[],
				"to_hit.dropped":[],
				"damage_dice.natural":0,
				"damage_dice.faces":[],
				"damage_dice.dropped":[],
				"durability.natural":0,
				"durability.faces":[],
				"durability.dropped":[],
			},
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.forbid("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"full_action_used",true);
				if(c.get("intangible")){
					run.forbid("You are intangible, and cannot handle items: "+v.row.get("called")+".");
				}
				if(compare(v.row.get("count"),1)<0){
					run.forbid("You have no "+v.row.get("called")+" left.");
				}
				v.portion=v.row.get("belly_left");
				run.set(v.row,"unidentified",false);
				v.bonus=add(c.get("physical_accuracy"),v.row.get("throw_accuracy"));
				v.afraid=c.get("fear")&&((v.target&&truth(c.get("feared")))?same(v["target.character_name"],c.get("feared")):c.get("facing_fear"));
				v.favoured=c.get("advantage")||v["target.prone"];
				v.hindered=c.get("disadvantage")||v.afraid;
				v.edge=same(v.favoured,v.hindered)?"":(v.favoured?" with advantage":(v.afraid?" with disadvantage from Fear":" with disadvantage"));
				v.scent=(c.get("target_marked")||v["target.marked"])?4:0;
				run.roll("to_hit",()=>add(add(add(same(v.favoured,v.hindered)?run.dice(1,20,""):(v.favoured?run.dice(2,20,"kh1"):run.dice(2,20,"kl1")),v.bonus),TABLES.weathers.cell(c.get("weather"),"accuracy")),v.scent));
				v.critical=same(v["to_hit.natural"],20);
				v.fumble=same(v["to_hit.natural"],1);
				if(v.fumble&&c.get("biped")){
					run.set(c.top,"prone",true);
				}
				run.roll("damage_dice",()=>throwText(run,v.row.get("dice")));
				v.share=multiply(v.row.get("strength_share"),c.get("effective_strength"));
				v.boost=c.get("throw_factor");
				v.is_physical=true;
				v.burn_cut=(c.get("burn")&&v.is_physical)?divide(1,2):1;
				v.critical_boost=v.critical?2:1;
				v.damage=v.fumble?0:highest([0,floor(multiply(multiply(multiply(multiply(add(v.damage_dice,v.share),v.boost),v.critical_boost),v.burn_cut),c.get("guts_factor")))]);
				v.factors=(FUNCTIONS.times(c,v.critical_boost,"critical")+FUNCTIONS.times(c,v.burn_cut,"Burn"))+FUNCTIONS.times(c,c.get("guts_factor"),"Guts");
				if(v.target){
					v.sure=false;
					v.harm=v.damage;
					v.element=v.row.get("throw_type");
					v.sort="physical";
					v.leech=0;
					v.ailing=same(v.row.get("kind"),"throwable")?TABLES.catalogue.cell(v.row.get("item"),"inflicts"):"";
					v.potency="normal";
					v.blows=1;
					v.each_turn=0;
					v.hit=(v.sure||v.critical)||((!v.fumble)&&(compare(v.to_hit,v["target.ac"])>=0));
					if((v.hit&&((compare(v.harm,0)>0)||truth(v.ailing)))||v["target.dodging"]){
						sendAction(run,"struck","target",v.hit?"Apply":"End the dodge",{
							aim:v.hit?"hit":"miss",
							amount:floor(v.hit?v.harm:0),
							type:v.element,
							category:v.sort,
							condition:v.ailing,
							drain:floor(v.leech),
							tier:v.potency,
							hits:floor(v.blows),
							per_turn:floor(v.each_turn),
							attacker:same(v.ailing,"fear")?c.get("character_name"):"",
						});
					}
				}
				if((TABLES.catalogue.cell(v.row.get("item"),"gm_rules")&&TABLES.item_kinds.cell(v.row.get("kind"),"swallowed"))&&(v.hit||(!v.target))){
					run.say(42,"The GM rules on what a hit does.");
				}
				if(((v.hit&&TABLES.item_kinds.cell(v.row.get("kind"),"swallowed"))&&(!TABLES.catalogue.cell(v.row.get("item"),"gm_rules")))&&(!truth(TABLES.catalogue.cell(v.row.get("item"),"dice")))){
					sendAction(run,"affected","target","Apply "+v.row.get("called"),{used:v.row.get("item"),hp_gain:v.row.get("heals_hp"),pp_gain:v.row.get("heals_pp"),portion:v.portion});
				}
				if(same(v.row.get("wear"),"durable")){
					run.roll("durability",()=>run.dice(1,100,""));
				}
				if(same(v.row.get("wear"),"breaks")||(compare(v.durability,50)>0)){
					run.set(v.row,"count",subtract(v.row.get("count"),1));
					run.set(v.row,"eaten",0);
					run.set(v.row,"eaten_from","");
					run.set(v.row,"unidentified",false);
					run.say(52,"It is gone; you have "+digits(v.row.get("count"))+" left.");
				}else{
					run.say(53,same(v.row.get("wear"),"returning")?"It returns to you.":"It is still whole: pick it up afterwards.");
				}
			},
			card:{
				title:(c,v)=>"Throw "+v.row.get("called"),
				subtitle:(c,v)=>[TABLES.types.cell(v.row.get("throw_type"),"name"),"Physical",v.target?("at "+v["target.character_name"]):(digits(c.get("throw_range"))+" squares"),TABLES.catalogue.cell(v.row.get("item"),"arc")?"Arc":""].filter(Boolean).join(" \u00b7 "),
				banner:(c,v)=>FUNCTIONS.attack_banner(c,v.critical,v.fumble,v.target,v.hit),
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.types.cell(v.row.get("throw_type"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				tone:(c,v)=>v.critical?"critical":(v.hit?"success":((v.fumble||v.target)?"failure":"")),
				lines:[
					{label:"To hit",result:"to_hit",value:(c,v)=>digits(v.to_hit),detail:(c,v)=>FUNCTIONS.hit_working(c,floor(v.to_hit),v["to_hit.natural"],v.edge)},
					{
						label:"Damage",
						result:"damage",
						when:(c,v)=>(!same(v.row.get("dice"),""))||(!same(v.row.get("strength_share"),0)),
						value:(c,v)=>digits(v.damage),
						detail:(c,v)=>v.fumble?"a natural 1 misses":FUNCTIONS.damage_working(c,v.damage_dice,v.share,FUNCTIONS.times(c,v.boost,"Throw Master")+v.factors),
					},
				],
				dice:{
					damage_dice:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					durability:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					to_hit:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		make_wild:{
			label:"Make wild Pok\u00e9mon",
			inputs:{},
			reads:["ac","as_evolved","belly","belly_max","bleed","blur","bonus_used","buffs","burn","burn_damage","character_name","constitution","constitution_evolution","constitution_growth","constitution_spent","constitution_training","dexterity","dexterity_evolution","dexterity_growth","dexterity_spent","dexterity_training","dodging","evolved_at","evolved_form","extra_moves","fear","feared","flinch","focused","former_forms","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.strength_past_growth","former_forms.wisdom_past_growth","freeze","full_action_used","hp","hp_max","ice_shield_spent","intelligence","intelligence_evolution","intelligence_growth","intelligence_spent","intelligence_training","level","marked","moves","moves.move","moves.wild","npc","own_types","paralysis","petrified","poison","poison_damage","pp","pp_max","prone","rage","reaction_used","seized","sleep","species","strength","strength_evolution","strength_growth","strength_spent","strength_training","stun","type1","whisper_rolls","wisdom","wisdom_evolution","wisdom_growth","wisdom_spent","wisdom_training"],
			writes:["belly","bleed","blur","bonus_used","buffs","burn","burn_damage","constitution","constitution_evolution","constitution_growth","constitution_spent","constitution_training","dexterity","dexterity_evolution","dexterity_growth","dexterity_spent","dexterity_training","dodging","evolved_form","fear","feared","flinch","focused","former_forms","freeze","full_action_used","hp","ice_shield_spent","intelligence","intelligence_evolution","intelligence_growth","intelligence_spent","intelligence_training","marked","moves","npc","paralysis","petrified","poison","poison_damage","pp","prone","rage","reaction_used","seized","sleep","strength","strength_evolution","strength_growth","strength_spent","strength_training","stun","wisdom","wisdom_evolution","wisdom_growth","wisdom_spent","wisdom_training"],
			saves:["buffs.name","buffs.percent","buffs.raises","buffs.turns","former_forms.after_level","former_forms.constitution_past_growth","former_forms.dexterity_past_growth","former_forms.intelligence_past_growth","former_forms.last_level","former_forms.name","former_forms.strength_past_growth","former_forms.wisdom_past_growth","moves.category","moves.chance","moves.constitution_share","moves.dexterity_share","moves.dice","moves.drains","moves.earns_stab","moves.effect","moves.heals","moves.hits","moves.hp_cost","moves.inflicts","moves.intelligence_share","moves.lingers","moves.move","moves.move_accuracy","moves.move_type","moves.name","moves.percent","moves.pp_cost","moves.raises","moves.range","moves.reach","moves.rolls_to_hit","moves.strength_share","moves.tier","moves.timing","moves.turns","moves.wild","moves.wisdom_share"],
			adds:["moves"],
			blanks:{
				changed:"",
				points:0,
				"weakest.natural":0,
				"weakest.faces":[],
				"weakest.dropped":[],
				"second_weakest.natural":0,
				"second_weakest.faces":[],
				"second_weakest.dropped":[],
			},
			steps:(c,v,run)=>{
				if(!truth(c.get("own_types"))){
					run.forbid("Choose a species or a type first.");
				}
				run.roll("weakest",()=>run.dice(1,TABLES.stats.ids.length,""));
				run.roll("second_weakest",()=>run.dice(1,subtract(TABLES.stats.ids.length,1),""));
				v.others=TABLES.stats.ids.filter(($stat)=>!same((TABLES.stats.ids.indexOf($stat)+1),v.weakest));
				v.trained=v.others.filter(($stat)=>!same($stat,nth(v.others,floor(v.second_weakest),"")));
				run.set(c.top,"npc",true);
				run.set(c.top,"evolved_form","");
				for(const $form of c.items("former_forms")){
					run.remove($form);
				}
				for(const $stat of TABLES.stats.ids){
					run.clear(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]));
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_evolution","intelligence_evolution","constitution_evolution","wisdom_evolution","dexterity_evolution"]),0);
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_training","intelligence_training","constitution_training","wisdom_training","dexterity_training"]),0);
					v.changed=$stat;
					v.points=add(FUNCTIONS.growth_to_date(c,$stat),among($stat,v.trained)?c.get("level"):0);
					run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
					run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
				}
				v.cured=TABLES.conditions.ids;
				for(const $mended of v.cured){
					run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","marked","fear","rage","blur","sleep","flinch"]),false);
				}
				run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
				run.set(c.top,"feared",c.get("fear")?c.get("feared"):"");
				run.set(c.top,"burn_damage",c.get("burn")?c.get("burn_damage"):0);
				run.set(c.top,"poison_damage",c.get("poison")?c.get("poison_damage"):0);
				run.set(c.top,"prone",false);
				run.set(c.top,"dodging",false);
				run.set(c.top,"focused",false);
				run.set(c.top,"ice_shield_spent",false);
				run.set(c.top,"bonus_used",false);
				run.set(c.top,"reaction_used",false);
				run.set(c.top,"full_action_used",false);
				for(const $buff of c.items("buffs")){
					run.remove($buff);
				}
				run.set(c.top,"belly",c.get("belly_max"));
				run.set(c.top,"hp",c.get("hp_max"));
				run.set(c.top,"pp",c.get("pp_max"));
				v.suited=TABLES.move_book.ids.filter(($each)=>((c.get("extra_moves")&&TABLES.move_book.cell($each,"extra"))&&among(TABLES.move_book.cell($each,"type"),c.get("own_types")))&&(compare(TABLES.tiers.cell(TABLES.move_book.cell($each,"tier"),"wild_level"),c.get("level"))<=0));
				for(const $known of c.items("moves").filter(($known)=>fieldOf($known,"wild",false)&&(!among(fieldOf($known,"move",""),v.suited)))){
					run.remove($known);
				}
				for(const $lesson of v.suited.filter(($lesson)=>!c.items("moves").map(($known)=>same(fieldOf($known,"move",""),$lesson)).some(truth))){
					run.add("moves",{move:$lesson,wild:true});
				}
			},
			card:{
				title:(c,v)=>"Wild "+otherwise(TABLES.pokedex.cell(c.get("species"),"name"),()=>c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join("/")),
				subtitle:(c,v)=>"Level "+digits(c.get("level"))+" "+c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join("/"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"HP",value:(c,v)=>digits(c.get("hp"))},
					{label:"PP",value:(c,v)=>digits(c.get("pp"))},
					{label:"AC",value:(c,v)=>digits(c.get("ac"))},
					{label:"Strong in",result:"trained",value:(c,v)=>v.trained.map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", ")},
				],
				dice:{
					second_weakest:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					weakest:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		rp_show_moves:{
			label:"Moves",
			list:"moves",
			inputs:{},
			reads:["character_name","moves","npc","whisper_rolls"],
			own:["moves.category","moves.chance","moves.dice","moves.effect","moves.heals","moves.hit_bonus","moves.hits","moves.hp_cost","moves.inflicts","moves.move_type","moves.name","moves.pp_cost","moves.range","moves.rolls_to_hit","moves.stat_damage","moves.timing"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Moves",
				text:(c,v)=>[[TABLES.types.cell(v.row.get("move_type"),"name"),TABLES.categories.cell(v.row.get("category"),"name"),(!same(v.row.get("timing"),"action"))?TABLES.timings.cell(v.row.get("timing"),"name"):""].filter(Boolean).join(" \u00b7 "),[(v.row.get("rolls_to_hit")&&(!v.row.get("heals")))?(signed(v.row.get("hit_bonus"))+" to hit"):"",(v.row.get("heals")?"heals ":"")+[v.row.get("dice"),(!same(v.row.get("stat_damage"),0))?digits(v.row.get("stat_damage")):""].filter(Boolean).join(" + "),(compare(v.row.get("hits"),1)>0)?(digits(v.row.get("hits"))+" hits"):"",(truth(v.row.get("inflicts"))&&(compare(v.row.get("chance"),100)<0))?(TABLES.conditions.cell(v.row.get("inflicts"),"name")+" "+digits(v.row.get("chance"))+"%"):TABLES.conditions.cell(v.row.get("inflicts"),"name"),v.row.get("range"),digits(v.row.get("pp_cost"))+" PP",truth(v.row.get("hp_cost"))?(digits(v.row.get("hp_cost"))+" HP"):""].filter(Boolean).join(" \u00b7 "),v.row.get("effect")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.types.cell(v.row.get("move_type"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		rp_show_abilities:{
			label:"Abilities",
			list:"abilities",
			inputs:{},
			reads:["abilities","character_name","npc","type1","whisper_rolls"],
			own:["abilities.ability","abilities.barred","abilities.effect","abilities.name","abilities.rank","abilities.use"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Abilities",
				text:(c,v)=>[TABLES.ability_uses.cell(v.row.get("use"),"name")+(((compare(TABLES.ability_book.cell(v.row.get("ability"),"top_level"),1)>0)||(compare(v.row.get("rank"),1)>0))?(" \u00b7 level "+digits(v.row.get("rank"))):""),(truth(v.row.get("ability"))&&(compare(v.row.get("rank"),TABLES.ability_book.cell(v.row.get("ability"),"top_level"))>0))?("The top level is "+digits(TABLES.ability_book.cell(v.row.get("ability"),"top_level"))+"."):"",v.row.get("barred")?("Only for "+otherwise(TABLES.ability_book.cell(v.row.get("ability"),"learners"),()=>"the types that are born with it")+"."):"",v.row.get("effect")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		rp_show_items:{
			label:"Items",
			list:"items",
			inputs:{},
			reads:["character_name","effective_strength","items","npc","physical_accuracy","whisper_rolls"],
			own:["items.armour","items.belly_left","items.called","items.count","items.dice","items.eaten","items.effect","items.equipped","items.filling","items.form","items.heals_hp","items.heals_pp","items.item","items.kind","items.name","items.put_on","items.resists","items.same_food","items.size","items.special_armour","items.strength_share","items.throw_accuracy","items.throw_type","items.unidentified","items.unknown","items.variation","items.wear","items.worn"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Items",
				text:(c,v)=>[v.row.get("unknown")?v.row.get("called"):"",(v.row.get("put_on")&&(!v.row.get("worn")))?("Does not count: you wear "+(same(v.row.get("kind"),"armour")?"another suit":"one already")+"."):"",(!v.row.get("unknown"))?((compare(v.row.get("belly_left"),v.row.get("filling"))<0)?(digits(v.row.get("belly_left"))+" Belly left in one."):[same(v.row.get("kind"),"throwable")?[signed(add(c.get("physical_accuracy"),v.row.get("throw_accuracy")))+" to hit",[[v.row.get("dice"),(!same(v.row.get("strength_share"),0))?digits(multiply(v.row.get("strength_share"),c.get("effective_strength"))):""].filter(Boolean).join(" + "),TABLES.types.cell(v.row.get("throw_type"),"name")].filter(Boolean).join(" "),TABLES.wear_and_tear.cell(v.row.get("wear"),"name")].filter(Boolean).join(" \u00b7 "):"",v.row.get("effect"),TABLES.orb_variations.cell(v.row.get("form"),"effect")].filter(Boolean).join(" ")):"",(!v.row.get("unknown"))?v.row.get("effect"):""].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"From the book",when:(c,v)=>!v.row.get("unknown"),value:(c,v)=>TABLES.catalogue.cell(v.row.get("item"),"name")},
					{label:"Count",value:(c,v)=>digits(v.row.get("count"))},
					{label:"Equipped",when:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"wearable"),value:(c,v)=>v.row.get("equipped")?"yes":""},
					{label:"Kind",when:(c,v)=>!v.row.get("unknown"),value:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"name")},
					{label:"Slots each",value:(c,v)=>digits(v.row.get("size"))},
					{label:"Variation",when:(c,v)=>same(v.row.get("kind"),"orb"),value:(c,v)=>TABLES.orb_variations.cell(v.row.get("variation"),"name")},
					{label:"Unidentified",when:(c,v)=>same(v.row.get("kind"),"seed"),value:(c,v)=>v.row.get("unidentified")?"yes":""},
					{
						label:"Belly",
						when:(c,v)=>((!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")))&&(!same(v.row.get("kind"),"throwable")),
						value:(c,v)=>digits(v.row.get("filling")),
					},
					{
						label:"Belly eaten so far",
						when:(c,v)=>(((!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")))&&(!same(v.row.get("kind"),"throwable")))&&v.row.get("same_food"),
						value:(c,v)=>digits(v.row.get("eaten")),
					},
					{
						label:"Restores HP",
						when:(c,v)=>((!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")))&&(!same(v.row.get("kind"),"throwable")),
						value:(c,v)=>digits(v.row.get("heals_hp")),
					},
					{
						label:"Restores PP",
						when:(c,v)=>((!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")))&&(!same(v.row.get("kind"),"throwable")),
						value:(c,v)=>digits(v.row.get("heals_pp")),
					},
					{label:"Throw dice",when:(c,v)=>(!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")),value:(c,v)=>v.row.get("dice")},
					{
						label:"\u00d7 Str",
						when:(c,v)=>(!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")),
						value:(c,v)=>digits(v.row.get("strength_share")),
					},
					{
						label:"Damage type",
						when:(c,v)=>(!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")),
						value:(c,v)=>TABLES.types.cell(v.row.get("throw_type"),"name"),
					},
					{
						label:"Accuracy",
						when:(c,v)=>(!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")),
						value:(c,v)=>digits(v.row.get("throw_accuracy")),
					},
					{
						label:"When thrown",
						when:(c,v)=>(!v.row.get("unknown"))&&(!TABLES.item_kinds.cell(v.row.get("kind"),"wearable")),
						value:(c,v)=>TABLES.wear_and_tear.cell(v.row.get("wear"),"name"),
					},
					{label:"Defence",when:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"wearable"),value:(c,v)=>digits(v.row.get("armour"))},
					{label:"Special defence",when:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"wearable"),value:(c,v)=>digits(v.row.get("special_armour"))},
					{label:"Resists",when:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"wearable"),value:(c,v)=>TABLES.types.cell(v.row.get("resists"),"name")},
				],
			},
		},
		rp_show_notes:{
			label:"Notes",
			list:"notes",
			inputs:{},
			reads:["character_name","notes","npc","type1","whisper_rolls"],
			own:["notes.note","notes.title"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("title"),
				subtitle:(c,v)=>"Notes",
				text:(c,v)=>[v.row.get("note")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
	},
	diceNames:diceNames("party_level party_size open_floor courage_tier ability_slots training_factor throw_factor guts_factor knockback swim_speed fly_speed hunger hours_since_rest hours_today level money free_points stat_cap evolved_at focus_turns throw_range throw_range_bonus burn_damage poison_damage ice_hp burn_turns paralysis_turns stun_turns poison_turns bleed_turns marked_turns fear_turns rage_turns blur_turns flinch_turns hp hp_max pp pp_max belly belly_max defense special_defense evasion ac accuracy physical_accuracy special_accuracy speed hp_bonus pp_bonus belly_bonus defense_bonus special_defense_bonus ac_bonus accuracy_bonus physical_accuracy_bonus special_accuracy_bonus speed_bonus slots slots_bonus pouch_used slots_used gear_defense gear_special_defense gear_ac gear_accuracy gear_speed strength intelligence constitution wisdom dexterity strength_spent intelligence_spent constitution_spent wisdom_spent dexterity_spent strength_growth intelligence_growth constitution_growth wisdom_growth dexterity_growth strength_evolution intelligence_evolution constitution_evolution wisdom_evolution dexterity_evolution strength_training intelligence_training constitution_training wisdom_training dexterity_training strength_total intelligence_total constitution_total wisdom_total dexterity_total effective_strength effective_intelligence effective_constitution effective_wisdom effective_dexterity least_damage_percent hp_per_constitution"),
	remember:remember,
	dispatch:dispatch,
	news:"PMD Instinct is now at version 1.2. Changed: Walks on two legs, Turns, Stat base, Moves: From the book and 43 more. New: Party level, Explorers, Dungeon's type, Second type and 134 more. Renamed: Buffs and Use. See \u201cWhat is new\u201d in the handbook.",
	systems:[{identity:"Pok\u00e9dex",name:"Pok\u00e9dex",version:"1.0",isLibrary:true},{identity:"PMD Instinct",name:"PMD Instinct",version:"1.2"}],
	migrate:migrate,
	migrations:[
		{
			ids:["sheet_1_0"],
			system:1,
			old:{
				lvl:{type:INTEGER,default:1,seen:"1"},
				type:{type:TEXT,default:""},
				type2:{type:TEXT,default:"",seen:""},
				str:{type:INTEGER,default:1,seen:"1"},
				strmod:{type:NUMBER,default:100,seen:"100"},
				strgrowth:{type:TEXT,default:""},
				int:{type:INTEGER,default:1,seen:"1"},
				intmod:{type:NUMBER,default:100,seen:"100"},
				intgrowth:{type:TEXT,default:""},
				con:{type:INTEGER,default:1,seen:"1"},
				conmod:{type:NUMBER,default:100,seen:"100"},
				congrowth:{type:TEXT,default:""},
				wis:{type:INTEGER,default:1,seen:"1"},
				wismod:{type:NUMBER,default:100,seen:"100"},
				wisgrowth:{type:TEXT,default:""},
				dex:{type:INTEGER,default:1,seen:"1"},
				dexmod:{type:NUMBER,default:100,seen:"100"},
				dexgrowth:{type:TEXT,default:""},
				fpgrowth:{type:TEXT,default:""},
				chp:{type:NUMBER,default:14,seen:"14"},
				cpp:{type:NUMBER,default:0},
				alig:{type:TEXT,default:""},
				pname:{type:TEXT,default:""},
				poke:{type:INTEGER,default:0},
				size:{type:INTEGER,default:4,seen:"4"},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.bag=nth(TABLES.backpacks.ids,highest([1,TABLES.backpacks.ids.filter(($each)=>(compare(0,TABLES.backpacks.cell($each,"slots"))<0)&&(compare(TABLES.backpacks.cell($each,"slots"),v.old_size)<=0)).length]),"");
				v.modifiers=[(!same(v.old_strmod,100))?("Str "+digits(v.old_strmod)+"%"):"",(!same(v.old_intmod,100))?("Int "+digits(v.old_intmod)+"%"):"",(!same(v.old_conmod,100))?("Con "+digits(v.old_conmod)+"%"):"",(!same(v.old_wismod,100))?("Wis "+digits(v.old_wismod)+"%"):"",(!same(v.old_dexmod,100))?("Dex "+digits(v.old_dexmod)+"%"):""].filter(Boolean).join(", ");
				v.growths=[truth(v.old_strgrowth)?("Str "+v.old_strgrowth):"",truth(v.old_intgrowth)?("Int "+v.old_intgrowth):"",truth(v.old_congrowth)?("Con "+v.old_congrowth):"",truth(v.old_wisgrowth)?("Wis "+v.old_wisgrowth):"",truth(v.old_dexgrowth)?("Dex "+v.old_dexgrowth):"",truth(v.old_fpgrowth)?("free points "+v.old_fpgrowth):""].filter(Boolean).join(", ");
				v.odd_types=[v.old_type,v.old_type2].filter(($spelt)=>!truth(FUNCTIONS.type_called(c,$spelt))).filter(Boolean).join(", ");
				v.leftovers=[truth(v.old_alig)?("alignment "+v.old_alig):"",truth(v.modifiers)?("stat modifiers "+v.modifiers):"",truth(v.growths)?("growth "+v.growths):"",truth(v.odd_types)?("type "+v.odd_types):""].filter(Boolean).join("; ");
				run.set(c.top,"level",v.old_lvl);
				run.set(c.top,"type1",FUNCTIONS.type_called(c,v.old_type));
				run.set(c.top,"type2",FUNCTIONS.type_called(c,v.old_type2));
				run.set(c.top,"strength",v.old_str);
				run.set(c.top,"intelligence",v.old_int);
				run.set(c.top,"constitution",v.old_con);
				run.set(c.top,"wisdom",v.old_wis);
				run.set(c.top,"dexterity",v.old_dex);
				run.set(c.top,"hp",v.old_chp);
				run.set(c.top,"pp",v.old_cpp);
				run.set(c.top,"player",v.old_pname);
				run.set(c.top,"money",v.old_poke);
				run.set(c.top,"backpack",v.bag);
				run.set(c.top,"slots_bonus",subtract(v.old_size,TABLES.backpacks.cell(v.bag,"slots")));
				run.set(c.top,"description",FUNCTIONS.with_leftovers(c,c.get("description"),v.leftovers));
				run.say(20,"This character was brought over from the Instinct 1.0 sheet. Please review its points on the Build tab, and its current HP and PP, since 1.1 works out their maximums differently. What has no meaning in 1.1, such as stat modifiers, is in the description on the Notes tab.");
			},
		},
		{
			ids:["lesser_moves_1_0"],
			system:1,
			from:"pamoves10",
			old:{
				movename:{type:TEXT,default:""},
				moveppcost:{type:INTEGER,default:0},
				movedamage:{type:NUMBER,default:0},
				moveaccuraccy:{type:TEXT,default:""},
				movetype:{type:TEXT,default:""},
				moveattr:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr:{type:TEXT,default:""},
				dabmovepower:{type:NUMBER,default:0},
				movedesc:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="lesser";
				v.called=v.old_movename;
				v.price=v.old_moveppcost;
				v.power=v.old_movedamage;
				v.chance=v.old_moveaccuraccy;
				v.sort=v.old_movetype;
				v.stat=v.old_moveattr;
				v.stat2=v.old_dabmoveattr;
				v.power2=v.old_dabmovepower;
				v.words=v.old_movedesc;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					dexterity_share:FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["minor_moves_1_0"],
			system:1,
			from:"pamoves11",
			old:{
				movename2:{type:TEXT,default:""},
				moveppcost2:{type:INTEGER,default:0},
				movedamage2:{type:NUMBER,default:0},
				moveaccuraccy2:{type:TEXT,default:""},
				movetype2:{type:TEXT,default:""},
				moveattr2:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr2:{type:TEXT,default:""},
				dabmovepower2:{type:NUMBER,default:0},
				movedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="minor";
				v.called=v.old_movename2;
				v.price=v.old_moveppcost2;
				v.power=v.old_movedamage2;
				v.chance=v.old_moveaccuraccy2;
				v.sort=v.old_movetype2;
				v.stat=v.old_moveattr2;
				v.stat2=v.old_dabmoveattr2;
				v.power2=v.old_dabmovepower2;
				v.words=v.old_movedesc2;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					dexterity_share:FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["normal_moves_1_0"],
			system:1,
			from:"pamoves12",
			old:{
				movename3:{type:TEXT,default:""},
				moveppcost3:{type:INTEGER,default:0},
				movedamage3:{type:NUMBER,default:0},
				moveaccuraccy3:{type:TEXT,default:""},
				movetype3:{type:TEXT,default:""},
				moveattr3:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr3:{type:TEXT,default:""},
				dabmovepower3:{type:NUMBER,default:0},
				movedesc3:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="normal";
				v.called=v.old_movename3;
				v.price=v.old_moveppcost3;
				v.power=v.old_movedamage3;
				v.chance=v.old_moveaccuraccy3;
				v.sort=v.old_movetype3;
				v.stat=v.old_moveattr3;
				v.stat2=v.old_dabmoveattr3;
				v.power2=v.old_dabmovepower3;
				v.words=v.old_movedesc3;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					dexterity_share:FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["major_moves_1_0"],
			system:1,
			from:"pamoves12",
			old:{
				movename4:{type:TEXT,default:""},
				moveppcost4:{type:INTEGER,default:0},
				movedamage4:{type:NUMBER,default:0},
				moveaccuraccy4:{type:TEXT,default:""},
				movetype4:{type:TEXT,default:""},
				moveattr4:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr4:{type:TEXT,default:""},
				dabmovepower4:{type:NUMBER,default:0},
				movedesc4:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="major";
				v.called=v.old_movename4;
				v.price=v.old_moveppcost4;
				v.power=v.old_movedamage4;
				v.chance=v.old_moveaccuraccy4;
				v.sort=v.old_movetype4;
				v.stat=v.old_moveattr4;
				v.stat2=v.old_dabmoveattr4;
				v.power2=v.old_dabmovepower4;
				v.words=v.old_movedesc4;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					dexterity_share:FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["greater_moves_1_0"],
			system:1,
			from:"pamoves15",
			old:{
				movename5:{type:TEXT,default:""},
				moveppcost5:{type:INTEGER,default:0},
				movedamage5:{type:NUMBER,default:0},
				moveaccuraccy5:{type:TEXT,default:""},
				movetype5:{type:TEXT,default:""},
				moveattr5:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr5:{type:TEXT,default:""},
				dabmovepower5:{type:NUMBER,default:0},
				movedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="greater";
				v.called=v.old_movename5;
				v.price=v.old_moveppcost5;
				v.power=v.old_movedamage5;
				v.chance=v.old_moveaccuraccy5;
				v.sort=v.old_movetype5;
				v.stat=v.old_moveattr5;
				v.stat2=v.old_dabmoveattr5;
				v.power2=v.old_dabmovepower5;
				v.words=v.old_movedesc2;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					dexterity_share:FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["unique_moves_1_0"],
			system:1,
			from:"pamoves16",
			old:{
				movename2:{type:TEXT,default:""},
				moveppcost6:{type:INTEGER,default:0},
				movedamage6:{type:NUMBER,default:0},
				moveaccuraccy6:{type:TEXT,default:""},
				movetype6:{type:TEXT,default:""},
				moveattr6:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr6:{type:TEXT,default:""},
				dabmovepower6:{type:NUMBER,default:0},
				movedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="unique";
				v.called=v.old_movename2;
				v.price=v.old_moveppcost6;
				v.power=v.old_movedamage6;
				v.chance=v.old_moveaccuraccy6;
				v.sort=v.old_movetype6;
				v.stat=v.old_moveattr6;
				v.stat2=v.old_dabmoveattr6;
				v.power2=v.old_dabmovepower6;
				v.words=v.old_movedesc2;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					dexterity_share:FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["items_1_0"],
			system:1,
			from:"pamoves16",
			old:{itemname:{type:TEXT,default:""},itemeffect:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("items",{
					item:nth(TABLES.catalogue.ids.filter(($each)=>same(TABLES.catalogue.cell($each,"name"),v.old_itemname)),1,""),
					name:v.old_itemname,
					effect:v.old_itemeffect,
				});
			},
		},
		{
			ids:["abilities_1_1_0"],
			system:1,
			from:"pamoves1",
			old:{
				pamovename1:{type:TEXT,default:""},
				pamovetier1:{type:TEXT,default:""},
				pamoveclass1:{type:TEXT,default:"Active",seen:"Active"},
				pamovedesc1:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.called=v.old_pamovename1;
				v.rating=v.old_pamovetier1;
				v.manner=v.old_pamoveclass1;
				v.words=v.old_pamovedesc1;
				run.add("abilities",{
					ability:nth(TABLES.ability_book.ids.filter(($each)=>same(TABLES.ability_book.cell($each,"name"),v.called)),1,""),
					name:v.called,
					use:same(v.manner,"Active")?"active":"passive",
					effect:FUNCTIONS.with_leftovers(c,v.words,v.rating),
				});
			},
		},
		{
			ids:["abilities_2_1_0"],
			system:1,
			from:"pamoves2",
			old:{
				pamovename2:{type:TEXT,default:""},
				pamovetier2:{type:TEXT,default:""},
				pamoveclass2:{type:TEXT,default:"Active",seen:"Active"},
				pamovedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.called=v.old_pamovename2;
				v.rating=v.old_pamovetier2;
				v.manner=v.old_pamoveclass2;
				v.words=v.old_pamovedesc2;
				run.add("abilities",{
					ability:nth(TABLES.ability_book.ids.filter(($each)=>same(TABLES.ability_book.cell($each,"name"),v.called)),1,""),
					name:v.called,
					use:same(v.manner,"Active")?"active":"passive",
					effect:FUNCTIONS.with_leftovers(c,v.words,v.rating),
				});
			},
		},
		{
			ids:["abilities_3_1_0"],
			system:1,
			from:"pamoves3",
			old:{
				pamovename3:{type:TEXT,default:""},
				pamovetier3:{type:TEXT,default:""},
				pamoveclass3:{type:TEXT,default:"Active",seen:"Active"},
				pamovedesc3:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.called=v.old_pamovename3;
				v.rating=v.old_pamovetier3;
				v.manner=v.old_pamoveclass3;
				v.words=v.old_pamovedesc3;
				run.add("abilities",{
					ability:nth(TABLES.ability_book.ids.filter(($each)=>same(TABLES.ability_book.cell($each,"name"),v.called)),1,""),
					name:v.called,
					use:same(v.manner,"Active")?"active":"passive",
					effect:FUNCTIONS.with_leftovers(c,v.words,v.rating),
				});
			},
		},
		{
			ids:["notes_1_1_0"],
			system:1,
			from:"pamoves7",
			old:{notename1:{type:TEXT,default:""},note1:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("notes",{title:v.old_notename1,note:v.old_note1});
			},
		},
		{
			ids:["notes_2_1_0"],
			system:1,
			from:"pamoves8",
			old:{notename2:{type:TEXT,default:""},note2:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("notes",{title:v.old_notename2,note:v.old_note2});
			},
		},
		{
			ids:["notes_3_1_0"],
			system:1,
			from:"pamoves9",
			old:{notename3:{type:TEXT,default:""},note3:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("notes",{title:v.old_notename3,note:v.old_note3});
			},
		},
		{
			ids:["spent_points"],
			system:1,
			old:{},
			isMigration:true,
			blanks:{guess:0,outgrown:null,changed:"",points:0},
			steps:(c,v,run)=>{
				v.earlier=[c.get("strength"),c.get("intelligence"),c.get("constitution"),c.get("wisdom"),c.get("dexterity")];
				v.evolutions=floor(divide(lowest([c.get("strength_evolution"),c.get("intelligence_evolution"),c.get("constitution_evolution"),c.get("wisdom_evolution"),c.get("dexterity_evolution")]),2));
				v.parent=FUNCTIONS.parent_of(c,c.get("species"));
				v.ancestor=((compare(v.evolutions,0)>0)&&FUNCTIONS.grows_otherwise(c,v.parent))?v.parent:(((compare(v.evolutions,1)>0)&&FUNCTIONS.grows_otherwise(c,FUNCTIONS.parent_of(c,v.parent)))?FUNCTIONS.parent_of(c,v.parent):"");
				if(truth(v.ancestor)){
					v.guess=otherwise(highest(range(1,lowest([c.get("level"),100])).filter(($at)=>TABLES.stats.ids.map(($stat)=>compare(fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]),0),add(multiply($at,FUNCTIONS.growth_of(c,$stat,TABLES.pokedex.cell(v.ancestor,"type1"),TABLES.pokedex.cell(v.ancestor,"type2"))),multiply(subtract(c.get("level"),$at),fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]),0))))>=0).every(truth))),()=>c.get("level"));
					v.outgrown=run.add("former_forms",{name:TABLES.pokedex.cell(v.ancestor,"name"),last_level:floor(v.guess)});
					for(const $stat of TABLES.stats.ids){
						run.set(v.outgrown,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_past_growth","intelligence_past_growth","constitution_past_growth","wisdom_past_growth","dexterity_past_growth"]),FUNCTIONS.growth_of(c,$stat,TABLES.pokedex.cell(v.ancestor,"type1"),TABLES.pokedex.cell(v.ancestor,"type2")));
					}
					run.set(c.top,"evolved_form",c.get("present_form"));
					run.say(10,"This Pok\u00e9mon is taken to have grown as "+TABLES.pokedex.cell(v.ancestor,"name")+" up to level "+digits(v.guess)+". Correct that on the Build tab if it is wrong.");
				}
				for(const $stat of TABLES.stats.ids){
					v.changed=$stat;
					v.points=nth(v.earlier,TABLES.stats.ids.indexOf($stat)+1,0);
					run.set(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength_spent","intelligence_spent","constitution_spent","wisdom_spent","dexterity_spent"]),floor(subtract(v.points,FUNCTIONS.growth_to_date(c,v.changed))));
					run.clear(c.top,memberFor(v.changed,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]));
				}
				if(truth(c.get("review"))){
					run.say(17,"Your stats are unchanged, but please review them on the Build tab. "+c.get("review"));
				}
				if(c.get("biped")&&(!c.get("stands_upright"))){
					run.say(19,TABLES.pokedex.cell(c.get("species"),"name")+" is no biped by its shape. Untick \u201cWalks on two legs\u201d on the Build tab, unless yours does.");
				}
			},
		},
	],
	formerNames:{
		"":"alig chp con congrowth conmod cpp dex dexgrowth dexmod fpgrowth int intgrowth intmod lvl pname poke size str strgrowth strmod type type2 wis wisgrowth wismod",
		pamoves1:"pamoveclass1 pamovedesc1 pamovename1 pamovetier1",
		pamoves10:"dabmoveattr dabmovepower moveaccuraccy moveattr movedamage movedesc movename moveppcost movetype",
		pamoves11:"dabmoveattr2 dabmovepower2 moveaccuraccy2 moveattr2 movedamage2 movedesc2 movename2 moveppcost2 movetype2",
		pamoves12:"dabmoveattr3 dabmoveattr4 dabmovepower3 dabmovepower4 moveaccuraccy3 moveaccuraccy4 moveattr3 moveattr4 movedamage3 movedamage4 movedesc3 movedesc4 movename3 movename4 moveppcost3 moveppcost4 movetype3 movetype4",
		pamoves15:"dabmoveattr5 dabmovepower5 moveaccuraccy5 moveattr5 movedamage5 movedesc2 movename5 moveppcost5 movetype5",
		pamoves16:"dabmoveattr6 dabmovepower6 itemeffect itemname moveaccuraccy6 moveattr6 movedamage6 movedesc2 movename2 moveppcost6 movetype6",
		pamoves2:"pamoveclass2 pamovedesc2 pamovename2 pamovetier2",
		pamoves3:"pamoveclass3 pamovedesc3 pamovename3 pamovetier3",
		pamoves7:"note1 notename1",
		pamoves8:"note2 notename2",
		pamoves9:"note3 notename3",
	},
};
const SHEET={
	actions:{
		prepare_floor:{buttons:["prepare-floor"]},
		show_floor:{buttons:["show-floor"]},
		forget_floor:{buttons:["forget-floor"]},
		enter_floor:{buttons:["enter-floor"]},
		share_surroundings:{buttons:["share-surroundings"]},
		party_tick:{buttons:["party-tick"]},
		party_short_rest:{buttons:["party-short-rest"]},
		party_long_rest:{buttons:["party-long-rest"]},
		set_surroundings:{takenAs:["party"]},
		make_foe:{buttons:["make-foe"]},
		become_foe:{takenAs:["area"]},
		hand_over:{buttons:["hand-over"],pick:pickTargets},
		share_money:{buttons:["share-money"]},
		spring_trap:{buttons:["spring-trap"]},
		use_ability:{buttons:["use-ability"],pick:pickTargets},
		take_antidote:{takenAs:["area","target"]},
		change_form:{buttons:["change-form"]},
		tick:{buttons:["tick"]},
		travel:{buttons:["travel"]},
		short_rest:{buttons:["short-rest"],takenAs:["party"]},
		long_rest:{buttons:["long-rest"],takenAs:["party"]},
		level_up:{buttons:["level-up"]},
		raise_strength:{buttons:["raise-strength"]},
		raise_intelligence:{buttons:["raise-intelligence"]},
		raise_constitution:{buttons:["raise-constitution"]},
		raise_wisdom:{buttons:["raise-wisdom"]},
		raise_dexterity:{buttons:["raise-dexterity"]},
		lower_strength:{buttons:["lower-strength"]},
		lower_intelligence:{buttons:["lower-intelligence"]},
		lower_constitution:{buttons:["lower-constitution"]},
		lower_wisdom:{buttons:["lower-wisdom"]},
		lower_dexterity:{buttons:["lower-dexterity"]},
		restore_growth:{buttons:["restore-growth"]},
		evolve:{buttons:["evolve"]},
		initiative:{buttons:["initiative"],handles:{rp_call_initiative:"initiative"}},
		take_damage:{buttons:["take-damage"]},
		struck:{takenAs:["area","target"]},
		spill:{takenAs:["self"]},
		regain:{takenAs:["sender"]},
		aided:{takenAs:["area","target"]},
		dash:{buttons:["dash"]},
		dodge:{buttons:["dodge"]},
		focus:{buttons:["focus"]},
		wait:{buttons:["wait"]},
		afflict:{buttons:["afflict"]},
		stand_up:{buttons:["stand-up"]},
		end_turn:{buttons:["end-turn"],handles:{rp_call_end_turn:"end-turn"},openRolls:{notes:[36,40],values:[2,3],details:[]}},
		roll_weather:{buttons:["roll-weather"]},
		share_weather:{buttons:["share-weather"]},
		set_weather:{takenAs:["party"]},
		roll_loot:{buttons:["roll-loot"]},
		undo:{buttons:["undo"]},
		use_item:{buttons:["use-item"],pick:pickTargets,openRolls:{notes:[],values:[0],details:[]}},
		affected:{takenAs:["area","party","target"]},
		eat:{buttons:["eat"]},
		spread_dust:{buttons:["spread-dust"]},
		identify:{buttons:["identify"]},
		give:{buttons:["give"],pick:pickTargets},
		receive:{takenAs:["target"]},
		receive_money:{takenAs:["party"]},
		use_move:{buttons:["use-move"],handles:{rp_call_use_move:"use-move",rp_aim_use_move:"use-move--aim"},pick:pickTargets},
		throw:{buttons:["throw"],pick:pickTargets},
		make_wild:{buttons:["make-wild"],openRolls:{notes:[],values:[0,1,2,3],details:[]}},
		rp_show_moves:{buttons:["rp-show-moves"]},
		rp_show_abilities:{buttons:["rp-show-abilities"]},
		rp_show_items:{buttons:["rp-show-items"]},
		rp_show_notes:{buttons:["rp-show-notes"]},
	},
	searches:[
		{listId:"",name:"species",box:"rp_find_species",title:"name",table:TABLES.pokedex},
		{listId:"foes",name:"foe_species",box:"rp_row_find_foe_species",title:"name",table:TABLES.pokedex},
		{listId:"finds",name:"find",box:"rp_row_find_find",title:"name",table:TABLES.catalogue},
		{listId:"moves",name:"move",box:"rp_row_find_move",title:"name",table:TABLES.move_book},
		{listId:"items",name:"item",box:"rp_row_find_item",title:"name",table:TABLES.catalogue},
	],
	talk:{ask:ask,roll:roll,post:post,rollOnCard:rollOnCard,forward:forward,handOver:handOver},
	escapesName:true,
};
watchActions();
watchSearches();
watchCards(hostFor);
watchEdits();
})();
